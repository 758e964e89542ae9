// Imports point down the layers only. See docs/architecture.md.
import { cruise } from 'dependency-cruiser';

const layers = [
  ['cli', 'library'],
  ['terminal', 'web'],
  ['arena', 'race'],
  ['platform'],
  ['app'],
  ['text'],
  ['records'],
  ['games'],
  ['core'],
];

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const forbidden = [
  ...layers.flatMap((layer, depth) =>
    layer.flatMap((folder) => {
      const barred = [...layers.slice(0, depth).flat(), ...layer.filter((peer) => peer !== folder)];
      const rule = {
        name: `${folder} imports only lower layers`,
        from: { path: `^src/${folder}/` },
        to: { path: `^src/(${barred.join('|')})/` },
      };
      return barred.length > 0 ? [rule] : [];
    }),
  ),
  {
    name: 'games do not import each other, except minefield',
    from: { path: '^src/games/([^/]+)/', pathNot: '^src/games/minefield/' },
    to: { path: '^src/games/', pathNot: '^src/games/$1/' },
  },
  {
    name: 'shared layers ask games/list.ts, and know no game of their own',
    from: { path: '^src/(records|app|platform|arena|race)/' },
    to: { path: '^src/games/[^/]+/' },
  },
  {
    name: 'shared code runs in browsers',
    from: { path: '^src/(core|games|records|text|app|platform/browser|web|library)/' },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'every import resolves', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
];

const { output } = await cruise(
  ['src'],
  {
    validate: true,
    ruleSet: { forbidden },
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
  { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
);
if (typeof output === 'string') throw new Error(output);

const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${from} → ${to}: ${rule.name}`);
console.log(`Imports: ${totalCruised} modules, ${violations.length} violations`);
// With a TypeScript that it cannot read, dependency-cruiser sees no modules and finds nothing wrong.
if (violations.length > 0 || totalCruised === 0) process.exit(1);
