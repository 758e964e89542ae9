import { setTimeout } from 'node:timers/promises';
import { type ArenaRun, type BotGameResult, takeTurn } from '../../arena/arena-run.ts';
import { OutsideBot } from '../../arena/outside-bot.ts';
import type { BotSpec } from '../../arena/parallel.ts';
import { formatAction, parseAction } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import { showPosition } from '../../terminal/plain/show.ts';
import { arenaWords } from '../../text/arena.ts';
import { explain } from '../../text/explain.ts';
import { faultNames } from '../../text/faults.ts';
import type { Language } from '../../text/language.ts';
import { actionLabel } from '../../text/names.ts';
import { playText } from '../../text/play-texts.ts';
import { print } from '../print.ts';

/** The pause after each move, where a person is watching. */
const MOVE_PAUSE_MS = 300;

/** Plays one game of a run, and prints every move with the board after it. */
export async function watchGame(
  run: ArenaRun,
  spec: BotSpec,
  number: number,
  language: Language,
): Promise<BotGameResult> {
  const words = arenaWords[language];
  const botGame = run.startGame(number);
  const bot = typeof spec === 'string' ? run.builtIn(spec, botGame) : new OutsideBot(spec);
  const say = (lines: readonly string[]) => print(`${lines.join('\n')}\n\n`);

  await say([words.game(number, excerpt(botGame.seed, 200)), ...showPosition(botGame.position, language)]);
  for (let move = 1; botGame.outcome === 'unfinished'; move++) {
    if (process.stdout.isTTY) await setTimeout(MOVE_PAUSE_MS);
    const events = bot instanceof OutsideBot ? await bot.takeTurn(botGame) : takeTurn(botGame, bot);
    const action = parseAction(botGame.actions.at(move - 1) ?? '', botGame.grammar);
    if ('code' in action) break;
    const reveal = botGame.outcome === 'unfinished' ? undefined : botGame.state.reveal();
    await say([
      words.move(move, actionLabel(formatAction(action), language)),
      ...playText(run.config.game).events(events, language),
      ...showPosition(botGame.position, language, { around: action.at, reveal, outcome: botGame.outcome }),
    ]);
  }
  const { fault, outcome } = botGame;
  const endings: Partial<Record<typeof outcome, string>> = { won: words.botWon, lost: words.botLost };
  const ending = fault
    ? `${faultNames[language][fault.kind]}: ${explain(fault.problem, language)}`
    : endings[outcome];
  await print(`${ending ?? words.botEnded}\n`);
  if (bot instanceof OutsideBot) {
    bot.endGame(botGame);
    await bot.close();
  }
  return run.gameResult(botGame);
}
