import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { environment, jsonLines, MAIN, newFolder, petak } from './petak.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(root, page), 'utf8');
const codeBlocks = (page, kind) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter(([, name]) => name === kind)
    .map(([, , code]) => code);

/** A reader's folder, with the examples and with Petak installed. */
function readersFolder() {
  const folder = newFolder();
  cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/petak'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  return folder;
}

async function runCommand(line, options) {
  expect(line).toMatch(/^petak\b/);
  if (line.startsWith('petak web')) {
    const server = spawn(process.execPath, [MAIN, ...line.split(' ').slice(1)], options);
    expect(`${await once(server.stdout, 'data')}`).toContain('http://127.0.0.1:');
    server.kill();
    return;
  }
  const running = promisify(exec)(
    line.replace(/(?<=^|\| )petak\b/g, `"${process.execPath}" "${MAIN}"`),
    options,
  );
  running.child.stdin.end();
  const { stdout, stderr } = await running;
  if (!line.includes('>')) expect(stdout + stderr, line).not.toBe('');
}

test.concurrent.each(pages.filter((page) => codeBlocks(page, 'sh').length > 0))(
  'the commands in %s run, in order',
  async (page) => {
    const options = { cwd: readersFolder(), env: environment() };
    // A reader has played before.
    petak(['history', 'import', join(root, 'test/fixtures/mines-v1.jsonl')], { env: options.env });
    for (const line of codeBlocks(page, 'sh').join('').trim().split('\n')) await runCommand(line, options);
  },
);

test('the programs in the docs pass the type checker, and run', async () => {
  const cwd = readersFolder();
  const names = pages
    .flatMap((page) => codeBlocks(page, 'ts'))
    .map((code, index) => {
      writeFileSync(join(cwd, `example-${index}.ts`), code);
      return `example-${index}`;
    });
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd }).catch((error) =>
      expect.fail(error.stdout + error.stderr),
    );
  const types = ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types'), '--skipLibCheck'];
  await node(
    join(root, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    ...types,
    ...names.map((name) => `${name}.ts`),
  );
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) expect((await node(`${name}.js`)).stdout).not.toBe('');
});

test('the example positions are solved', () => {
  const [positions] = codeBlocks('docs/commands.md', 'json');
  expect(
    jsonLines(petak('solve - --json', { input: positions }).stdout).map(({ best }) => typeof best),
  ).toEqual(['string', 'string', 'string']);
});

test.each(pages)('the links, scripts and benchmarks that %s names exist', (page) => {
  const text = read(page);
  const { scripts } = JSON.parse(read('package.json'));
  const links = [...text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(([, path]) =>
    join(dirname(page), path),
  );
  const benchmarks = [...text.matchAll(/npm run bench -- ([\w-]+)/g)].map(
    ([, name]) => `bench/${name}.bench.ts`,
  );
  expect([...links, ...benchmarks].filter((path) => !existsSync(join(root, path)))).toEqual([]);
  expect(
    [...text.matchAll(/npm run ([\w:-]+)/g)].map(([, name]) => name).filter((name) => !(name in scripts)),
  ).toEqual([]);
  if (page !== 'README.md') expect(read('README.md')).toContain(`(${page})`);
});
