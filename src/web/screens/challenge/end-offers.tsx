import { bestGhostRequest, challengeKind } from '../../../app/challenge/challenge.ts';
import { ghostEnding } from '../../../app/challenge/describe.ts';
import { recordDay } from '../../../app/daily/days.ts';
import { readHistory } from '../../../app/history.ts';
import { canHaveGhost } from '../../../games/challenges.ts';
import type { Match } from '../../../records/match.ts';
import { challengeWords } from '../../../text/challenge.ts';
import { todayWords } from '../../../text/today.ts';
import { playWords } from '../../../text/web/play.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { store, warn } from '../../services.ts';
import { openNewGame } from '../../start.ts';
import './challenge.css';

export function GhostVerdict({ match }: { match: Match }) {
  return <p class="best">{ghostEnding(match, language.value)}</p>;
}

/** The end card's buttons after a friend's challenge. */
export function ReplyActions({ match, onReply }: { match: Match; onReply(): void }) {
  return (
    <div class="actions">
      <Button kind="primary" label={challengeWords[language.value].kinds.reply} onClick={onReply} />
      <Link to={`review/${match.header.id}`} icon="review" label={playWords[language.value].review} />
    </div>
  );
}

async function findBestGhost(match: Match) {
  const { game, settings, ghost } = match.header;
  // Most games of a fast player are lost within seconds, and need not read the history.
  if (!canHaveGhost(game, settings) || !(match.outcome === 'won' || ghost?.own)) return undefined;
  return bestGhostRequest(match, (await readHistory(store)).games, { store, warn });
}

interface EndOffersProps {
  readonly match: Match;
  onShare(): void;
  onAgain(): void;
}

/** What is offered below an end card: to share the game, and to race one's best. */
export function EndOffers({ match, onShare, onAgain }: EndOffersProps) {
  const words = challengeWords[language.value];
  const { value: request } = useLoaded(() => findBestGhost(match), [match]);
  const kind = challengeKind(match);
  const isDaily = recordDay(match.header) !== undefined;
  const share = isDaily ? todayWords[language.value].shareResult : kind && words.kinds[kind];
  if (!share && !request) return null;
  // A reply is on the card itself, in the place of a new game.
  const first =
    kind === 'reply' ? (
      <Button label={words.newBoard} shortcut="N" onClick={onAgain} />
    ) : (
      share && <Button label={share} onClick={onShare} />
    );
  return (
    <div class="end-offers">
      {first}
      {request && <Button label={words.raceBest} onClick={() => openNewGame(match.header.game, request)} />}
    </div>
  );
}
