import { readHistory } from '../../../app/history.ts';
import { findNewBests } from '../../../app/new-bests.ts';
import type { Match } from '../../../records/match.ts';
import { summarize } from '../../../records/summary.ts';
import { gameWords } from '../../../text/games.ts';
import { matchNotes } from '../../../text/match-notes.ts';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language, preferences } from '../../preferences.ts';
import { store } from '../../services.ts';

export function NewBests({ match }: { match: Match }) {
  const { newBest } = gameWords(match.header.game, language.value);
  const { value: bests = [] } = useLoaded(
    () => findNewBests(summarize(match), () => readHistory(store), preferences.peek().importedAreMine),
    [],
  );
  // A loss sets no best anyway, and its card has no line to spare on a phone.
  if (match.assisted && match.outcome !== 'lost')
    return <p class="muted">{matchNotes[language.value].setsNoBest}</p>;
  if (bests.length === 0) return null;
  return (
    <p class="best">
      {bests.map((best) => (
        <span key={best}>{newBest(best)} </span>
      ))}
    </p>
  );
}
