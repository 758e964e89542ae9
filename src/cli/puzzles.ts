import { type Problem, toProblem } from '../core/error.ts';
import type { MistakeCause } from '../games/mines/puzzles/mistakes.ts';
import type { Puzzle } from '../games/mines/puzzles/puzzle.ts';
import { randomSeed } from '../records/ids.ts';
import { puzzleFields } from '../terminal/train/json.ts';
import { plainBoard } from '../terminal/train/plain-puzzle.ts';
import { explain } from '../text/explain.ts';
import { at, type Language } from '../text/language.ts';
import { minesLeftFigure, puzzleLabel, puzzlePrompt } from '../text/mines/puzzles.ts';
import { trainWords } from '../text/train.ts';
import { trainCommandWords } from '../text/train-commands.ts';
import type { Context } from './context.ts';
import { jobs } from './jobs.ts';
import { runLongWork } from './long-work.ts';
import { print, printError } from './print.ts';
import type { Progress } from './progress-line.ts';
import { checkPuzzleFlags, type PuzzleFlags } from './puzzle-flags.ts';
import { findSources, itemLabel, itemProblem, type ReviewItem } from './review/items.ts';
import { atMostOne } from './values.ts';

interface Options extends PuzzleFlags {
  readonly count?: number;
  readonly from?: readonly string[];
}

interface Made {
  readonly puzzle: Puzzle;
  /** `move` counts from 1. */
  readonly source?: {
    readonly file: string;
    readonly part?: number;
    readonly move: number;
    readonly cause: MistakeCause;
  };
}

/** `petak puzzles`. */
export async function makePuzzles(options: Options, context: Context): Promise<void> {
  const { json, language } = context;
  const { from, seed = randomSeed(), count = from ? Infinity : 1 } = options;
  const wanted = checkPuzzleFlags(options);
  atMostOne({ '--from': from, '--seed': options.seed });
  const words = trainCommandWords[language];
  const stopped = ({ done }: Progress) => printError(words.made(done));

  async function* generated(): AsyncGenerator<Made> {
    for (let index = 0; ; index++) yield { puzzle: await jobs.run('puzzle', [wanted, `${seed}/${index}`]) };
  }

  await runLongWork({ label: words.making, inputs: from, stopped }, context, async (progress) => {
    if (!from) progress.total = count;
    for await (const made of from ? fromGames(from, language) : generated()) {
      const { tier = made.puzzle.tier, pattern = made.puzzle.pattern } = wanted;
      if (made.puzzle.tier !== tier || made.puzzle.pattern !== pattern) continue;
      const number = ++progress.done;
      await print(
        `${json ? JSON.stringify({ ...puzzleFields(made.puzzle), ...made.source }) : puzzleText(made, number, language)}\n`,
      );
      if (number === count) break;
    }
    if (progress.done === 0 && !process.exitCode) printError(words.noMistakes);
  });
}

/** A file that cannot be read is named, and does not stop the others. */
async function* fromGames(names: readonly string[], language: Language): AsyncGenerator<Made> {
  const refuse = (item: ReviewItem, problem: Problem) => {
    printError(explain(itemProblem(item, problem), language));
    process.exitCode = 2;
    return [];
  };
  for (const source of await findSources(names, language)) {
    for (const item of await source.open()) {
      const mistakes =
        item.kind === 'game'
          ? await jobs.run('mistakes', [item.record]).catch((error) => refuse(item, toProblem(error)))
          : refuse(item, item.kind === 'board' ? { code: 'needs-game', flag: '--from' } : item.problem);
      for (const { puzzle, move, cause } of mistakes)
        yield { puzzle, source: { file: item.file, part: item.part, move: move + 1, cause } };
    }
  }
}

function puzzleText({ puzzle, source }: Made, number: number, language: Language): string {
  const words = trainWords[language];
  return [
    `${number > 1 ? '\n' : ''}${words.puzzleNumber(number)}. ${puzzleLabel(puzzle, language)}.`,
    ...(source ? [`${itemLabel(source)}: ${words.causes[source.cause]}.`] : []),
    ...plainBoard(puzzle.position),
    `${minesLeftFigure(puzzle.position, language).join(': ')}. ${puzzlePrompt(puzzle, language)}`,
    trainCommandWords[language].answers(puzzle.answers.map(at).join(' ')),
  ].join('\n');
}
