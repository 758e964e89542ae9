import type { Match } from '../../records/match.ts';
import { explain } from '../../text/explain.ts';
import type { Host } from '../host.ts';
import { hintRequest, lineSession } from './hints.ts';
import type { Prompter } from './prompter.ts';
import { QUIT_WORDS } from './questions.ts';

/** Plays for a script: an action in and a position out, as a bot sees it. A refusal adds `error` and `code`. */
export async function playJson(
  match: Match,
  prompter: Prompter,
  host: Host,
  session = lineSession(match, host),
): Promise<void> {
  const answer = (more: object) =>
    prompter.print(
      JSON.stringify({ ...match.position(), status: botStatus(match), ...match.reveal(), ...more }),
    );
  answer({});
  match.resume();
  while (match.outcome !== 'won' && match.outcome !== 'stopped') {
    const line = (await prompter.ask(''))?.trim().toLowerCase();
    if (line === undefined || QUIT_WORDS.includes(line)) break;
    if (line === '') continue;
    const request = hintRequest(line);
    if (request && !session.offersHelp) {
      answer({ code: 'no-help-in-race', error: explain({ code: 'no-help-in-race' }) });
    } else if (request && match.outcome === 'unfinished') {
      await session.hint(request.level);
      const { hint, level } = session.view.value.hint ?? {};
      // Only the last level gives the move away.
      const action = !session.hasMoreHint && { action: hint?.action };
      answer({ hint: { level, text: session.hintLines('en').join(' '), ...action } });
    } else if (!request && session.play(line)) {
      answer({ events: session.view.value.last?.events });
    } else {
      const refusal = (!request && session.refusal.value) || { code: 'game-ended' };
      answer({ code: refusal.code, error: explain(refusal) });
    }
  }
  match.pause();
}

function botStatus({ outcome }: Match): string {
  return outcome === 'unfinished' ? 'playing' : outcome;
}
