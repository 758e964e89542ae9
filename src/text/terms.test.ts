import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('no sentence uses a word that the table of Indonesian terms rules out', () => {
  const [, section] = /## Indonesian\n(.*?)\n## /s.exec(read('../../docs/development.md'));
  const rows = section.match(/^\|.*/gm).slice(2);
  const ruledOut = rows.flatMap((row) => row.split('|')[3].match(/\w+/g) ?? []);
  expect(ruledOut).toContain('benih');

  const pattern = new RegExp(`(?<![.\\w])(${ruledOut.join('|')})(nya|mu)?\\b`, 'gi');
  const found = readdirSync(new URL('.', import.meta.url), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => (read(file).match(pattern) ?? []).map((word) => `${file}: ${word}`));
  expect(found).toEqual([]);
});
