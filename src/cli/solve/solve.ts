import { fail, type Problem, toProblem } from '../../core/error.ts';
import { readLine } from '../../core/json-lines.ts';
import type { NumberedLine } from '../../core/text-file.ts';
import { isReplayName } from '../../games/mines/formats/formats.ts';
import { rowsWithoutCount } from '../../games/mines/formats/problems.ts';
import { isHeaderLine } from '../../records/record.ts';
import { explain } from '../../text/explain.ts';
import { stoppingWords } from '../../text/stopping.ts';
import type { Context } from '../context.ts';
import { inFile, readBytes, withFile } from '../files.ts';
import { newJobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';
import { print, printError } from '../print.ts';
import type { Progress } from '../progress-line.ts';
import { isPasted } from '../sources.ts';
import { answer, type Question } from './answer.ts';
import { readInput } from './input.ts';

/** V8 collects garbage sooner in a smaller heap. A hard position then peaks about 90 MB lower, and takes no longer. */
const jobs = newJobs({ maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1000 });

/** Answers every position of a file. A bad one among JSON Lines is reported, and the rest are still answered. */
export async function solve(file: string, mines: number | undefined, context: Context): Promise<void> {
  const words = stoppingWords[context.language];
  const stopped = ({ done }: Progress) => printError(words.solved(done));
  const run = (work: (answers: Answers) => Promise<void>) =>
    runLongWork({ label: words.solving, inputs: [file], stopped }, context, (progress) =>
      withFile(file, () => work(new Answers(context, mines, progress))),
    );
  try {
    await run((answers) => answerFile(file, answers));
  } catch (error) {
    const rows = rowsWithoutCount(toProblem(error));
    if (!rows || context.json || !process.stdin.isTTY || !process.stdout.isTTY) throw error;
    const data = await (await import('./ask-mine-count.ts')).askMineCount(rows, context.language);
    await run((answers) => answers.answer({ data }));
  }
}

async function answerFile(file: string, answers: Answers): Promise<void> {
  if (isReplayName(file)) fail({ code: 'record-not-position' });
  if (isPasted(file)) return answers.answer({ name: '', content: file });
  for await (const part of readInput(file === '-' ? process.stdin : [await readBytes(file)])) {
    if (part instanceof Uint8Array) {
      await answers.answer({ name: file, content: part });
    } else if (/^\[\s*\[/.test(part.text)) {
      // An array of rows is Metasweeper's, and no list of positions.
      await answers.answer({ name: file, content: part.text });
    } else {
      if (isHeaderLine(part)) fail({ code: 'record-not-position' });
      await answers.answerLine(part, file);
    }
  }
}

/** A position of at most this many cells is solved sooner than it is sent to a worker, and cannot hold up Ctrl-C. */
const TINY_CELLS = 100;

function isTiny(question: Question): boolean {
  const { width, height }: { width?: unknown; height?: unknown } =
    ('data' in question && question.data) || {};
  return typeof width === 'number' && typeof height === 'number' && width * height <= TINY_CELLS;
}

class Answers {
  readonly #context: Context;
  readonly #mines: number | undefined;
  readonly #progress: Progress;
  #count = 0;

  constructor(context: Context, mines: number | undefined, progress: Progress) {
    this.#mines = mines;
    this.#context = context;
    this.#progress = progress;
  }

  async answerLine(line: NumberedLine, file: string): Promise<void> {
    const refuse = async (error: unknown) => {
      const cause = toProblem(error);
      const onLine: Problem = { code: 'on-line', line: line.number, cause };
      await this.#refuse(cause.code === 'on-line' ? cause : onLine, file);
    };
    try {
      // A JSON array is taken for a list of positions.
      for (const data of readLine(line, (value) => [value].flat())) await this.answer({ data }).catch(refuse);
    } catch (error) {
      await refuse(error);
    }
  }

  async answer(question: Question): Promise<void> {
    const { json, language } = this.#context;
    const number = ++this.#count;
    const options = { json, language, mines: this.#mines };
    const text = isTiny(question)
      ? await answer(question, number, options)
      : await jobs.run('answer', [question, number, options]);
    this.#progress.done++;
    await print(text);
  }

  /** A script gets a line for a bad position too, so that its answers stay in step with its questions. */
  async #refuse(cause: Problem, file: string): Promise<void> {
    printError(explain(file === '-' ? cause : inFile(file, cause), this.#context.language));
    if (this.#context.json) await print(`${JSON.stringify({ error: explain(cause) })}\n`);
    process.exitCode = 2;
  }
}
