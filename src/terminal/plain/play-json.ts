import type { Match } from '../../records/match.ts';
import { explain } from '../../text/explain.ts';
import type { Host } from '../host.ts';
import { hintRequest, lineHints } from './hints.ts';
import type { Prompter } from './prompter.ts';
import { QUIT_WORDS } from './questions.ts';

/** Plays for a script: an action in and a position out, as a bot sees it. A refusal adds `error` and `code`. */
export async function playJson(match: Match, prompter: Prompter, host: Host): Promise<void> {
  const answer = (more: object) =>
    prompter.print(
      JSON.stringify({ ...match.position(), status: botStatus(match), ...match.reveal(), ...more }),
    );
  const askHint = lineHints(match, host);
  answer({});
  match.resume();
  while (match.outcome !== 'won' && match.outcome !== 'stopped') {
    const line = (await prompter.ask(''))?.trim().toLowerCase();
    if (line === undefined || QUIT_WORDS.includes(line)) break;
    if (line === '') continue;
    const request = hintRequest(line);
    if (request && match.outcome === 'unfinished') {
      const { level, lines, more, advice } = await askHint('en', request.level);
      // Only the last level gives the move away.
      answer({ hint: { level, text: lines.join(' '), ...(!more && { action: advice.action }) } });
      continue;
    }
    const result = request ? { ok: false as const, refusal: { code: 'game-ended' } } : match.play(line);
    answer(
      result.ok ? { events: result.events } : { code: result.refusal.code, error: explain(result.refusal) },
    );
  }
  match.pause();
}

function botStatus({ outcome }: Match): string {
  return outcome === 'unfinished' ? 'playing' : outcome;
}
