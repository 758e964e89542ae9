import { setTimeout } from 'node:timers/promises';
import { type Contest, type GameResult, takeTurn } from '../../arena/contest.ts';
import { OutsideBot } from '../../arena/outside-bot.ts';
import type { Entrant } from '../../arena/parallel.ts';
import { parseAction, spell } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import { showPosition } from '../../terminal/plain/show.ts';
import { arenaWords } from '../../text/arena.ts';
import { explain } from '../../text/explain.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { actionLabel } from '../../text/names.ts';
import { print } from '../print.ts';

/** The pause after each move, where a person is watching. */
const PACE_MS = 300;

/** Plays one game of a contest, and prints every move with the board after it. */
export async function watchGame(
  contest: Contest,
  entrant: Entrant,
  number: number,
  language: Language,
): Promise<GameResult> {
  const words = arenaWords[language];
  const bout = contest.deal(number);
  const bot = typeof entrant === 'string' ? contest.builtIn(entrant, bout) : new OutsideBot(entrant);
  const say = (lines: readonly string[]) => print(`${lines.join('\n')}\n\n`);

  await say([words.game(number, excerpt(bout.seed, 200)), ...showPosition(bout.position, language)]);
  for (let move = 1; bout.outcome === 'unfinished'; move++) {
    if (process.stdout.isTTY) await setTimeout(PACE_MS);
    const events = bot instanceof OutsideBot ? await bot.takeTurn(bout) : takeTurn(bout, bot);
    const action = parseAction(bout.actions.at(move - 1) ?? '', bout.game.grammar);
    if ('code' in action) break;
    const reveal = bout.outcome === 'unfinished' ? undefined : bout.round.reveal();
    await say([
      words.move(move, actionLabel(spell(action), language)),
      ...gameWords(contest.terms.game, language).events(events),
      ...showPosition(bout.position, language, { around: action.at, reveal, outcome: bout.outcome }),
    ]);
  }
  const { fault, outcome } = bout;
  const endings: Partial<Record<typeof outcome, string>> = { won: words.botWon, lost: words.botLost };
  const ending = fault
    ? `${words.faultKinds[fault.kind]}: ${explain(fault.problem, language)}`
    : endings[outcome];
  await print(`${ending ?? words.botEnded}\n`);
  if (bot instanceof OutsideBot) {
    bot.endGame(bout);
    await bot.close();
  }
  return contest.resultOf(bout);
}
