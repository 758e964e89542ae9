import { excerpt, fail } from '../core/error.ts';
import { checkSize, type Size } from '../core/grid.ts';

/** A parser for a flag or argument that takes a whole number. Without limits, whoever uses it checks them. */
export function numberParser(name: string, min = -Infinity, max = Infinity): (text: string) => number {
  return (text) => {
    if (!/^\s*[-+]?\d+\s*$/.test(text)) fail({ code: 'bad-number', name, text: excerpt(text) });
    const value = Number(text);
    return value < min || value > max ? fail({ code: 'number-range', name, min, max }) : value;
  };
}

export function choiceParser<C extends string>(name: string, choices: readonly C[]): (text: string) => C {
  return (text) =>
    choices.find((known) => known === text.trim().toLowerCase()) ??
    fail({ code: 'bad-choice', name, text: excerpt(text), choices });
}

export function parseSize(text: string): Size {
  const [, width, height] =
    /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? fail({ code: 'bad-size', text: excerpt(text) });
  const size = { width: Number(width), height: Number(height) };
  checkSize(size);
  return size;
}

/** Refuses more than one of these flags, each given by its name and value. */
export function atMostOne(flags: Readonly<Record<string, unknown>>): void {
  const [first, second] = Object.keys(flags).filter((name) => flags[name] !== undefined);
  if (second) fail({ code: 'flags-clash', first, second });
}
