import type { Command } from 'commander';
import type { Language } from '../../text/language.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { readContext } from '../context.ts';
import { atMostOne, choiceParser, numberParser } from '../values.ts';

const EXPORT_FORMATS = ['record', 'text', 'mbf', 'rawvf', 'evf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export function addReview(program: Command, language: Language): void {
  const words = reviewCommandWords[language];
  program
    .command('review')
    .description(words.about)
    .argument('[FILE...]', words.files)
    .option('--step', words.step)
    .option('--move <N>', words.move, numberParser('--move'))
    .option('--export <record|text|mbf|rawvf|evf>', words.export, choiceParser('--export', EXPORT_FORMATS))
    .action(async (files: string[], options: { step?: true; move?: number; export?: ExportFormat }) => {
      const context = readContext(program, language);
      atMostOne({ '--json': context.json || undefined, '--step': options.step, '--export': options.export });
      atMostOne({ '--json': context.json || undefined, '--move': options.move, '--export': options.export });
      if (options.export)
        return (await import('../review/export.ts')).exportFiles(files, options.export, language);
      const { reviewFiles, stepThroughFile } = await import('../review/review.ts');
      return options.step || options.move !== undefined
        ? stepThroughFile(files, language, options.move)
        : reviewFiles(files, context);
    });
}
