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
  expect(modules.map(([name, { types }]) => `${name}: ${namesIn(read(types))}`).join('\n')).toMatchInlineSnapshot();
});

test("a match's public members", () => {
  const [, body] = read('dist/play/match.d.ts').split('export declare class Match');
  expect([...body.matchAll(/^ {4}(?:static |get |readonly )?(\w+)[<(:]/gm)].map(([, name]) => name).join(' ')).toMatchInlineSnapshot();
});

test('the commands, arguments and flags', () => {
  const linesOf = (command, path) => [
    [`${path}:`, ...command.registeredArguments.map((argument) => argument.name()), ...command.options.map(({ long }) => long)].join(' '),
    ...command.commands.flatMap((child) => linesOf(child, `${path} ${child.name()}`)),
  ];
  expect(linesOf(createProgram('en'), 'petak').join('\n')).toMatchInlineSnapshot();
});
