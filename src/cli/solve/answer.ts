import * as v from 'valibot';
import { validate } from '../../core/schema.ts';
import { gameByName, parseGameName } from '../../games/list.ts';
import { readPosition } from '../../games/mines/formats/board-file.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Context } from '../context.ts';

/** A position that came as JSON, or a file of another format that holds one. */
export type Question =
  { readonly data: unknown } | { readonly name: string; readonly content: Uint8Array | string };

/** What `petak solve` prints for a position. `number` counts them from 1. */
export async function answer(
  question: Question,
  number: number,
  { json, language }: Pick<Context, 'json' | 'language'>,
): Promise<string> {
  const data = 'data' in question ? question.data : readPosition(question.name, question.content);
  const game = parseGameName(validate(v.object({ game: v.string() }), data).game);
  const coach = await gameByName(game).loadCoach();
  const position = coach.checkPosition(data);
  const solution = coach.solve(position);
  if (json) return `${JSON.stringify(solution)}\n`;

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
  return `${lines.join('\n')}\n`;
}
