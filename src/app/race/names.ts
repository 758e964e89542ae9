import { excerpt, fail } from '../../core/error.ts';
import { randomSeed } from '../../records/ids.ts';
import { LIMITS } from './limits.ts';

export const CODE_PATTERN = new RegExp(`^[a-z0-9]{1,${LIMITS.codeLength}}$`);

/** A code that is hard to guess. It has no 0 or 1, which people read off a wall as letters. */
export function makeRoomCode(): string {
  const code = randomSeed();
  return /[01]/.test(code) ? makeRoomCode() : code;
}

/** A room's code from what a person typed or pasted, a whole link included. Case, spaces and hyphens do not count. */
export function parseRoomCode(text: string): string {
  const code = (/#\/race\/([^/]*)/.exec(text)?.[1] ?? text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/%20|[\s_-]|[.,;:!?)]+\s*$/g, '');
  return CODE_PATTERN.test(code)
    ? code
    : fail({ code: 'bad-room-code', text: excerpt(text), length: LIMITS.codeLength });
}

/** A code to read out or copy from a wall. Those that Petak makes have ten characters. */
export function formatRoomCode(code: string): string {
  return code.toUpperCase().replace(/^(.{5})(.{5})$/, '$1-$2');
}

/** A name on one line, cut to the limit, with nothing that could steer a terminal or the text around it. */
export function cleanName(text: string): string {
  const visible = text
    .replace(/\s/g, ' ')
    // The joiner holds emoji together, and is part of Persian spelling.
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ');
  const name = [...visible.trim()].slice(0, LIMITS.nameLength).join('').trim();
  return /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

export function parseName(text: string): string {
  return cleanName(text) || fail({ code: 'no-name' });
}

/** The name, with a number if someone else has it. */
export function uniqueName(name: string, taken: readonly string[]): string {
  const fold = (text: string) => text.normalize('NFKC').toLowerCase();
  const others = new Set(taken.map(fold));
  const stem = cleanName([...name].slice(0, LIMITS.nameLength - 4).join(''));
  let unique = name;
  for (let number = 2; others.has(fold(unique)); number++) unique = `${stem} ${number}`.trim();
  return unique;
}
