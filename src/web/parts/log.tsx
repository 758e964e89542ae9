import type { PlaySession } from '../../app/play-session.ts';
import { playText } from '../../text/play-texts.ts';
import { playWords } from '../../text/web/play.ts';
import { language } from '../preferences.ts';

/** What the latest turns caused, newest first. */
export function Log({ session }: { session: PlaySession }) {
  const { events: say } = playText(session.match.header.game);
  const turns = session.log.value.toReversed();
  return (
    <ol class="log" aria-label={playWords[language.value].log} tabIndex={turns.length > 0 ? 0 : undefined}>
      {turns.map((events) => (
        <li>{say(events, language.value).join(' ')}</li>
      ))}
    </ol>
  );
}
