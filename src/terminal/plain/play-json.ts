import type { Match } from '../../play/match.ts';
import { explain } from '../../text/explain.ts';
import type { Prompter } from './prompter.ts';
import { QUIT_WORDS } from './questions.ts';

/** Plays for a script: an action in and a position out, as a bot sees it. A refusal adds `error` and `code`. */
export async function playJson(match: Match, prompter: Prompter): Promise<void> {
  const answer = (more: object) =>
    prompter.print(
      JSON.stringify({ ...match.position(), status: statusOf(match), ...match.reveal(), ...more }),
    );
  answer({});
  while (match.outcome !== 'won' && match.outcome !== 'stopped') {
    const line = (await prompter.ask(''))?.trim().toLowerCase();
    if (line === undefined || QUIT_WORDS.includes(line)) break;
    if (line === '') continue;
    const result = match.play(line);
    answer(
      result.ok ? { events: result.events } : { code: result.refusal.code, error: explain(result.refusal) },
    );
  }
  match.pause();
}

function statusOf({ outcome }: Match): string {
  return outcome === 'unfinished' ? 'playing' : outcome;
}
