import * as v from 'valibot';
import { readLink } from '../../app/read-link.ts';
import { toProblem } from '../../core/error.ts';
import type { Position } from '../../core/game.ts';
import { validate } from '../../core/schema.ts';
import { gameByName, parseGameName } from '../../games/list.ts';
import { readPosition } from '../../games/mines/formats/board-file.ts';
import { rowsWithoutCount } from '../../games/mines/formats/problems.ts';
import { withMineCount } from '../../games/mines/formats/text-position.ts';
import { lastLivePosition } from '../../records/last-position.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { loadCoachWords } from '../../text/games.ts';
import type { Context } from '../context.ts';
import { jsonLine } from './json-line.ts';

/** A position that came as JSON, or a file of another format that holds one. */
export type Question =
  { readonly data: unknown } | { readonly name: string; readonly content: Uint8Array | string };

const gameSchema = v.object({ game: v.string() });

async function readContent(
  name: string,
  content: Uint8Array | string,
  mines: number | undefined,
): Promise<Position> {
  const record = await readLink(content);
  if (record) return lastLivePosition(record);
  try {
    return readPosition(name, content);
  } catch (error) {
    const rows = rowsWithoutCount(toProblem(error));
    if (!rows || mines === undefined) throw error;
    return withMineCount(rows, mines);
  }
}

/** What `petak solve` prints for a position. `number` counts them from 1. */
export async function answer(
  question: Question,
  number: number,
  { json, language, mines }: Pick<Context, 'json' | 'language'> & { readonly mines?: number },
): Promise<string | Uint8Array> {
  const given =
    'data' in question ? question.data : await readContent(question.name, question.content, mines);
  const data = mines !== undefined && typeof given === 'object' ? { ...given, mines } : given;
  const game = parseGameName(validate(gameSchema, data).game);
  const coach = await gameByName(game).loadCoach();
  const position = coach.checkPosition(data);
  const solution = coach.solve(position);
  if (json) return jsonLine(solution);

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
