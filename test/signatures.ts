import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const root = fileURLToPath(new URL('..', import.meta.url));
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile).config,
  ts.sys,
  root,
);

export const compile = (...files) =>
  ts.createProgram(
    files.map((file) => root + file),
    options,
  );

export const typeErrors = (program) =>
  program
    .getRootFileNames()
    .flatMap((name) => program.getSemanticDiagnostics(program.getSourceFile(name)))
    .map(
      ({ file, start, messageText }) =>
        `${file.fileName}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );

/** Only their names are promised: a game's members are Petak's inner contract, and problems are added freely. */
const OPAQUE = new Set(['Game', 'Problem', 'ProblemRegistry']);

/** The declaration of each export of some modules, and of every type that those mention, without comments. */
export function publicDeclarations(files) {
  const program = compile(...files);
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const found = new Map();
  function add(symbol) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const node = target.declarations?.[0];
    const isOurs =
      node?.getSourceFile().fileName.includes('/dist/') &&
      !node.getSourceFile().fileName.includes('node_modules');
    const isTopLevel = isOurs && (ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node));
    if (!isTopLevel || found.has(node) || OPAQUE.has(target.name)) return;
    const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
    found.set(node, text.replace(/^(export )?(declare )?/, '').replace(/import\(.*?\)\./g, ''));
    const visit = (child) => {
      const mentioned = ts.isIdentifier(child) && checker.getSymbolAtLocation(child);
      if (mentioned) add(mentioned);
      ts.forEachChild(child, visit);
    };
    visit(node);
  }
  for (const name of program.getRootFileNames())
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(name))).forEach(add);
  return `${[...found.values()].sort().join('\n')}\n`;
}
