import { useMemo } from 'preact/hooks';
import { challengeResultLabel, followPace } from '../../../app/challenge/describe.ts';
import type { PlaySession } from '../../../app/play-session.ts';
import type { Ghost } from '../../../records/ghost.ts';
import { challengeWords } from '../../../text/challenge.ts';
import { language } from '../../preferences.ts';
import { useTicking } from '../race/use-ticking.ts';
import './challenge.css';

/** Two bars: how much of the board the player has cleared, and how much the ghost had by now. */
export function GhostPace({ session, ghost }: { session: PlaySession; ghost: Ghost }) {
  const pace = useMemo(() => followPace(session.match, ghost), [session]);
  const isPlaying = session.view.value.outcome === 'unfinished';
  useTicking(isPlaying);
  if (!isPlaying) return null;
  const [mine, theirs] = pace(language.value);
  return (
    <section class="card ghost-pace" aria-label={challengeWords[language.value].pace}>
      <bdi>{mine.name}</bdi>
      <progress value={mine.share} aria-label={mine.name} />
      <span>{Math.floor(mine.share * 100)}%</span>
      <bdi>{theirs.name}</bdi>
      <progress value={theirs.share} aria-label={theirs.name} data-ghost />
      <span>{challengeResultLabel({ ...ghost, assisted: false }, language.value)}</span>
    </section>
  );
}
