import type { TrainingRun } from '../../app/training/training-run.ts';
import type { Puzzle } from '../../games/mines/puzzles/puzzle.ts';
import { explain } from '../../text/explain.ts';
import type { Prompter } from '../plain/prompter.ts';
import { isLeaving } from '../plain/questions.ts';
import { isCommand } from './plain.ts';

/** A puzzle as `petak puzzles --json` gives it. */
export function puzzleFields({ position, tier, pattern, rating, answers }: Puzzle): object {
  return {
    position,
    tier,
    pattern,
    rating,
    ...(tier === 'guessing' ? { safe: [], best: answers } : { safe: answers }),
  };
}

/** Trains a script: a position out, an action in, and then the verdict out. A refusal gives `error` and `code`. */
export async function trainJson(run: TrainingRun, prompter: Prompter): Promise<void> {
  const print = (fields: object) => prompter.print(JSON.stringify(fields));
  for (await run.next(); run.state.value.phase === 'puzzle'; await run.next()) {
    const { round } = run.state.value;
    if (!round) break;
    const { puzzle, session } = round;
    print({ status: 'playing', position: puzzle.position, guess: puzzle.tier === 'guessing' });
    while (!session.verdict.value) {
      const line = await prompter.ask('');
      if (run.state.value.ended || (line !== undefined && isCommand(line, 'skip') && run.canSkip)) break;
      if (line === undefined || isLeaving(line)) return;
      if (isCommand(line, 'answer')) session.giveUp();
      const refusal = line.trim() === '' ? undefined : session.play(line);
      if (refusal) print({ code: refusal.code, error: explain(refusal) });
    }
    const verdict = session.verdict.value;
    if (!verdict) continue;
    const playerRating = Math.round(run.state.value.rating.rating);
    print({ status: verdict.kind, ...puzzleFields(puzzle), mineCells: verdict.layout, playerRating });
  }
  const { phase, error, solved, missed } = run.state.value;
  if (phase === 'failed') throw error;
  print({ status: 'ended', solved, missed: missed.length });
}
