import { effect } from '@preact/signals-core';
import type { BotName } from '../../core/coach.ts';
import { Random } from '../../core/random.ts';
import { randomSeed } from '../../records/ids.ts';
import type { RaceClient } from './client.ts';
import type { RaceSession } from './race-session.ts';

/** Lets a built-in bot play each of the client's games, a move every `paceMs`. Returns a function that ends this. */
export function playWithBot(client: RaceClient, name: BotName, paceMs: number): () => void {
  return effect(() => {
    const game = client.game.value;
    if (!game?.started.value) return undefined;
    const stop = new AbortController();
    void play(game.session, name, paceMs, stop.signal);
    return () => stop.abort();
  });
}

async function play(session: RaceSession, name: BotName, paceMs: number, stopped: AbortSignal) {
  const { match } = session;
  // Not the game's seed: two random bots would make the same moves.
  const bot = (await match.game.loadCoach()).bots[name](new Random(randomSeed()));
  while (!stopped.aborted && match.outcome === 'unfinished') {
    if (session.frozenMs === 0 && !session.play(bot(match.position()))) session.play('stop');
    await new Promise((resolve) => setTimeout(resolve, paceMs));
  }
}
