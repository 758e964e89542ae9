// These names are promised for good. A line may be added here, but none changed or taken away.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../src/cli/program.ts';
import { compile, publicDeclarations, typeErrors } from './signatures.ts';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test('the exports, types included', () => {
  const modules = Object.entries(JSON.parse(read('package.json')).exports).filter(([, { types }]) => types);
  const namesIn = (declarations) =>
    [...declarations.matchAll(/^export (?:declare function (\w+)|(?:type )?\{(.*?)\})/gms)]
      .flatMap(([, name, list]) => name ?? list.match(/\w+(?=,|\s*$)/g))
      .sort()
      .join(' ');
  expect(
    modules.map(([name, { types }]) => `${name}: ${namesIn(read(types))}`).join('\n'),
  ).toMatchInlineSnapshot(`
    ".: ArenaOptions ArenaReport Bot Cell Game GameRecord GameTypes Language Match MatchOptions OpenedFile Outcome PetakError PlayResult Point Position Problem RecordEntry RecordHeader Review ReviewedMove Score explain formatRecord hintLines openFile parseRecord reviewRecord runArena
    ./mines: Board BoardRequest BoardStatistics Deduction LEVELS MinesEvent MinesHint MinesPosition MinesReveal MinesReview MinesSettings MinesSolution MinesTypes boardSettings boardStatistics formatMbf formatTextBoard generateBoard hint mines readBoard solve
    ./robot: RobotEvent RobotHint RobotPosition RobotReview RobotSolution RobotTypes hint legalActions robot solve
    ./minefield: Difficulty Expedition Forecast MinefieldEvent MinefieldHint MinefieldPosition MinefieldReveal MinefieldReview MinefieldSettings MinefieldSolution MinefieldTypes Nest Preview RoachKind Upgrade hint legalActions minefield preview solve"
  `);
});

test('the signatures of the exports, and of every type in them', async () => {
  const files = Object.values(JSON.parse(read('package.json')).exports).flatMap(({ types }) => types ?? []);
  await expect(publicDeclarations(files)).toMatchFileSnapshot('fixtures/signatures.txt');
});

test('the types in test/types hold', () => {
  expect(typeErrors(compile('test/types/seams.ts', 'test/types/layers.ts'))).toEqual([]);
});

test("an error's message is a sentence, whichever module is imported", () => {
  for (const name of ['mines', 'robot', 'minefield']) {
    const program = `import { solve } from 'petak/${name}'; try { solve({}) } catch (error) { console.log(error.message) }`;
    const cwd = new URL('..', import.meta.url);
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd,
      encoding: 'utf8',
    });
    expect(output).toBe('The field "width" is missing.\n');
  }
});

test('the commands, arguments and flags', () => {
  const commandLines = (command, path) => [
    [
      `${path}:`,
      ...command.registeredArguments.map((argument) => argument.name()),
      ...command.options.map(({ long }) => long),
    ].join(' '),
    ...command.commands.flatMap((child) => commandLines(child, `${path} ${child.name()}`)),
  ];
  expect(commandLines(createProgram('en'), 'petak').join('\n')).toMatchInlineSnapshot(`
    "petak: --lang --plain --json --version
    petak mines: N B --level --size --mines --first-click --no-guess --grade --daily --board --seed
    petak robot: M N --size --seed
    petak minefield: --daily --expedition --difficulty --seed
    petak resume: ID
    petak web: --port --no-open --lan --host --origin
    petak race: URL ROOM N B --name --game --players --time-limit --bot --pace --watch --rounds --seed --level --size --mines --first-click --no-guess --grade --daily --board
    petak history: --all --game --level --result --origin --sort --imported
    petak history export: FILE --replace
    petak history import: FILE
    petak history delete: ID
    petak history undelete:
    petak review: FILE --step --move --export
    petak insights: FILE --level --since --until --last --own --imported
    petak train: --course --rated --daily --mistakes --storm --streak --tier --pattern --seed
    petak puzzles: --count --from --tier --pattern --seed
    petak patterns: NAME
    petak solve: FILE --mines
    petak generate: N B --level --size --mines --first-click --no-guess --grade --daily --board --count --format --seed
    petak arena:
    petak arena mines: N B --bot --bot-command --versus --versus-command --games --workers --seed --timeout --watch --save --only --level --size --mines --first-click --no-guess --grade --daily --board
    petak arena robot: M N --bot --bot-command --versus --versus-command --games --workers --seed --timeout --watch --save --only --size
    petak arena minefield: --bot --bot-command --versus --versus-command --games --workers --seed --timeout --watch --save --only --daily --expedition --difficulty
    petak league:
    petak league mines: BOT --bot --bot-command --versus --versus-command --games --workers --seed --timeout --save --only --csv --per-game --level --size --mines --first-click --no-guess --grade --daily --board
    petak league robot: BOT --bot --bot-command --versus --versus-command --games --workers --seed --timeout --save --only --csv --per-game --size
    petak league minefield: BOT --bot --bot-command --versus --versus-command --games --workers --seed --timeout --save --only --csv --per-game --daily --expedition --difficulty"
  `);
});
