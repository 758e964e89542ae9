import type { Command } from 'commander';
import { excerpt, fail } from '../../core/error.ts';
import { LEVEL_NAMES, levelName } from '../../games/mines/settings.ts';
import { insightsCommandWords } from '../../text/insights-command.ts';
import { LANGUAGES, type Language } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';
import { readContext } from '../context.ts';
import { atMostOne, numberParser } from '../values.ts';

interface Options {
  readonly level?: string;
  readonly since?: string;
  readonly until?: string;
  readonly last?: number;
  readonly own?: true;
  readonly imported?: true;
}

export function addInsights(program: Command, language: Language): void {
  const words = insightsCommandWords[language];
  program
    .command('insights')
    .description(words.about)
    .argument('[FILE...]', words.files)
    .option('--level <NAME>', words.level, parseLevel)
    .option('--since <DATE>', words.since, day('--since'))
    .option('--until <DATE>', words.until, day('--until'))
    .option('--last <N>', words.last, numberParser('--last', 1, 1_000_000))
    .option('--own', words.own)
    .option('--imported', words.imported)
    .action(async (files: string[], { own, imported, ...choice }: Options) => {
      atMostOne({ '--own': own, '--imported': imported });
      const origin = own ? 'own' : imported && 'imported';
      const { printInsights } = await import('../insights/insights.ts');
      await printInsights(files, { ...choice, origin }, readContext(program, language));
    });
}

/** A level as the history writes it: a name or a size with its mines, and then any words such as `no-guess`. */
function parseLevel(text: string): string {
  const [first, ...rest] = text
    .trim()
    .toLowerCase()
    .replace('×', 'x')
    .split(/[\s,]+/);
  const [, width, height, mines] = /^(\d+)x(\d+)\/(\d+)$/.exec(first)?.map(Number) ?? [];
  const size = width
    ? (levelName({ width, height, mines }) ?? first)
    : LEVEL_NAMES.find((name) =>
        LANGUAGES.some((language) => levelLabel(name, language).toLowerCase() === first),
      );
  const choices = [...LEVEL_NAMES, 'WxH/B'];
  return [size ?? fail({ code: 'bad-choice', name: '--level', text: excerpt(text), choices }), ...rest].join(
    ' ',
  );
}

function day(name: string): (text: string) => string {
  return (text) => {
    const parts = /^\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*$/.exec(text)?.slice(1) ?? [];
    const written = parts.map((part) => part.padStart(2, '0')).join('-');
    const isReal = written !== '' && new Date(written).toJSON()?.startsWith(written);
    return isReal ? written : fail({ code: 'bad-day', name, text: excerpt(text) });
  };
}
