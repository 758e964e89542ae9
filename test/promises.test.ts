// These names are promised for good. A line may be added here, but none changed or taken away.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../src/cli/program.ts';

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
    ".: ArenaOptions ArenaReport Bot Cell Game GameRecord Language Match MatchOptions OpenedFile Outcome PetakError PlayResult Point Position Problem RecordEntry RecordHeader Review ReviewedMove Score explain formatRecord hintLines openFile parseRecord reviewRecord runArena
    ./mines: Board BoardRequest BoardStatistics Deduction LEVELS MinesEvent MinesHint MinesPosition MinesReveal MinesReview MinesSettings MinesSolution boardSettings boardStatistics formatMbf formatTextBoard generateBoard hint mines readBoard solve
    ./robot: RobotEvent RobotHint RobotPosition RobotReview RobotSolution hint legalActions robot solve
    ./minefield: Forecast MinefieldEvent MinefieldHint MinefieldPosition MinefieldReveal MinefieldReview MinefieldSettings MinefieldSolution Preview hint legalActions minefield preview solve"
  `);
});

test("a match's public members", () => {
  const [, body] = read('dist/records/match.d.ts').split('export declare class Match');
  expect(
    [...body.matchAll(/^ {4}(?:static |get |readonly )?(\w+)[<(:]/gm)].map(([, name]) => name).join(' '),
  ).toMatchInlineSnapshot(
    `"game settings header start replay outcome assisted ms record position reveal score play noteHint pause resume retry"`,
  );
});

test('the commands, arguments and flags', () => {
  const linesOf = (command, path) => [
    [
      `${path}:`,
      ...command.registeredArguments.map((argument) => argument.name()),
      ...command.options.map(({ long }) => long),
    ].join(' '),
    ...command.commands.flatMap((child) => linesOf(child, `${path} ${child.name()}`)),
  ];
  expect(linesOf(createProgram('en'), 'petak').join('\n')).toMatchInlineSnapshot(`
    "petak: --lang --plain --json --version
    petak mines: N B --level --size --mines --first-click --no-guess --daily --board --seed
    petak robot: M N --size --seed
    petak minefield: --daily --seed
    petak resume: ID
    petak web: --port --no-open
    petak history: --all
    petak history export: FILE
    petak history import: FILE
    petak review: FILE --step --export
    petak solve: FILE
    petak generate: N B --level --size --mines --first-click --no-guess --daily --board --count --format --seed
    petak arena:
    petak arena mines: N B --bot --bot-command --versus --versus-command --games --workers --seed --timeout --watch --save --only --level --size --mines --first-click --no-guess --daily --board
    petak arena robot: M N --bot --bot-command --versus --versus-command --games --workers --seed --timeout --watch --save --only --size
    petak arena minefield: --bot --bot-command --versus --versus-command --games --workers --seed --timeout --watch --save --only --daily"
  `);
});
