import { bestGhostRequest, challengeKind } from '../../../app/challenge/challenge.ts';
import { ghostEnding } from '../../../app/challenge/describe.ts';
import { recordDay } from '../../../app/daily/days.ts';
import { readHistory } from '../../../app/history.ts';
import { canHaveGhost } from '../../../games/challenges.ts';
import type { Match } from '../../../records/match.ts';
import { challengeWords } from '../../../text/challenge.ts';
import { todayWords } from '../../../text/today.ts';
import { Button } from '../../parts/buttons.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { store, warn } from '../../services.ts';
import { openNewGame } from '../../start.ts';
import './challenge.css';

export function GhostVerdict({ match }: { match: Match }) {
  return <p class="best ghost-verdict">{ghostEnding(match, language.value)}</p>;
}

async function findBestGhost(match: Match) {
  const { game, settings, ghost } = match.header;
  // Most games of a fast player are lost within seconds, and need not read the history.
  if (!canHaveGhost(game, settings) || !(match.outcome === 'won' || ghost?.own)) return undefined;
  return bestGhostRequest(match, (await readHistory(store)).games, { store, warn });
}

/** What an end card offers besides another game: to share it, and to race one's best. */
export function EndOffers({ match, onShare }: { match: Match; onShare(): void }) {
  const words = challengeWords[language.value];
  const { value: request } = useLoaded(() => findBestGhost(match), [match]);
  const kind = challengeKind(match);
  const isDaily = recordDay(match.header) !== undefined;
  const share = isDaily ? todayWords[language.value].shareResult : kind && words.kinds[kind];
  if (!share && !request) return null;
  return (
    <div class="end-offers">
      {share && <Button label={share} onClick={onShare} />}
      {request && <Button label={words.raceBest} onClick={() => openNewGame(match.header.game, request)} />}
    </div>
  );
}
