import * as v from 'valibot';
import { excerpt, fail, type Problem, toProblem } from '../../core/error.ts';
import { readLine } from '../../core/json-lines.ts';
import { validate } from '../../core/schema.ts';
import type { NumberedLine } from '../../core/text-file.ts';
import { gameByName, parseGameName } from '../../games/list.ts';
import { readPosition } from '../../games/mines/formats/board-file.ts';
import { isReplayName } from '../../games/mines/formats/formats.ts';
import { isHeaderLine } from '../../records/record.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { explain } from '../../text/explain.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Context } from '../context.ts';
import { readBytes, withFile } from '../files.ts';
import { print } from '../print.ts';
import { isPasted } from '../sources.ts';
import { readInput } from './input.ts';

/** Answers every position of a file. A bad one among JSON Lines is reported, and the rest are still answered. */
export function solve(file: string, context: Context): Promise<void> {
  return withFile(file, async () => {
    const answers = new Answers(context);
    if (isReplayName(file)) fail({ code: 'record-not-position' });
    if (isPasted(file)) return answers.answer(readPosition('', file));
    for await (const part of readInput(file === '-' ? process.stdin : [await readBytes(file)])) {
      if (part instanceof Uint8Array) {
        await answers.answer(readPosition(file, part));
      } else {
        if (isHeaderLine(part)) fail({ code: 'record-not-position' });
        await answers.answerLine(part, file);
      }
    }
  });
}

class Answers {
  readonly #context: Context;
  #count = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  async answerLine(line: NumberedLine, file: string): Promise<void> {
    const refuse = async (error: unknown) => {
      const cause = toProblem(error);
      const onLine: Problem = { code: 'on-line', line: line.number, cause };
      await this.#refuse(cause.code === 'on-line' ? cause : onLine, file);
    };
    try {
      // A JSON array is taken for a list of positions.
      for (const data of readLine(line, (value) => [value].flat())) await this.answer(data).catch(refuse);
    } catch (error) {
      await refuse(error);
    }
  }

  async answer(data: unknown): Promise<void> {
    const { json, language } = this.#context;
    const number = ++this.#count;
    const game = parseGameName(validate(v.object({ game: v.string() }), data).game);
    const coach = await gameByName(game).loadCoach();
    const position = coach.checkPosition(data);
    const solution = coach.solve(position);
    if (json) return print(`${JSON.stringify(solution)}\n`);

    const [{ showPosition }, { plainView }, { hintLines }] = await Promise.all([
      import('../../terminal/plain/show.ts'),
      import('../../terminal/games/plain-views.ts'),
      loadCoachWords(game),
    ]);
    const board = showPosition(position, language);
    const lines = [
      ...(number > 1 ? ['', coachCommandWords[language].position(number)] : []),
      ...(plainView(game).solution?.(position, solution, language, board) ?? board),
      '',
      ...hintLines(position, coach.hint(position), language, gameByName(game).hintLevels),
    ];
    return print(`${lines.join('\n')}\n`);
  }

  /** A script gets a line for a bad position too, so that its answers stay in step with its questions. */
  async #refuse(cause: Problem, file: string): Promise<void> {
    const inFile: Problem = { code: 'in-file', file: excerpt(file, 200), cause };
    console.error(explain(file === '-' ? cause : inFile, this.#context.language));
    if (this.#context.json) await print(`${JSON.stringify({ error: explain(cause) })}\n`);
    process.exitCode = 2;
  }
}
