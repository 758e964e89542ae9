import { useEffect, useMemo } from 'preact/hooks';
import type { RaceClient } from '../../../app/race/client.ts';
import { connectionTrouble, countdown, raceRows, timeLeft } from '../../../app/race/describe.ts';
import type { RaceSession } from '../../../app/race/race-session.ts';
import { gameWords } from '../../../text/games.ts';
import { howToWin, planLabel, raceWords } from '../../../text/race.ts';
import { announce, announcement } from '../../messages.ts';
import { language } from '../../preferences.ts';
import { GameLayout, TitleBar } from '../play/game-layout.tsx';
import { EndButton } from './end-button.tsx';
import { Lanes } from './lanes.tsx';
import { useTicking } from './use-ticking.ts';

/** Beside the board there is room for this many racers. */
const LANES = 4;

interface BoardProps {
  readonly client: RaceClient;
  readonly session: RaceSession;
}

export function Countdown({ client }: { client: RaceClient }) {
  const room = client.room.value;
  const words = raceWords[language.value];
  const seconds = countdown(client);
  useTicking();
  useEffect(() => announce(`${seconds}`), [seconds]);
  if (!room) return null;
  return (
    <div class="message">
      <h1>{words.getReady}</h1>
      <p key={seconds} class="race-count">
        {seconds}
      </p>
      <p>
        <strong>{planLabel(room.next, language.value)}</strong>
      </p>
      <p class="muted">{howToWin(room.next.game, language.value)}</p>
    </div>
  );
}

/** The game's own board and controls. Only the small parts follow the room, so its news redraws no board. */
export function RaceBoard({ client, session }: BoardProps) {
  useEffect(() => announce(raceWords[language.peek()].go), []);
  const connection = client.connection.value;
  return useMemo(() => {
    const trouble = connectionTrouble(client, language.value);
    const bar = (
      <>
        <RaceBar client={client} session={session} />
        <FreezeTint session={session} />
      </>
    );
    return (
      <GameLayout session={session} bar={bar} tools={<Leaders client={client} />}>
        <FreezeNote session={session} />
        {trouble && (
          <p class="warning">
            {trouble} {client.isOver.peek() && raceWords[language.value].playOn}
          </p>
        )}
      </GameLayout>
    );
  }, [connection, language.value]);
}

function RaceBar({ client, session }: BoardProps) {
  const words = raceWords[language.value];
  const all = client.standings.value;
  const place = all.find(({ id }) => id === client.id.value)?.place ?? 1;
  useTicking();
  return (
    <TitleBar
      title={gameWords(session.match.header.game, language.value).name}
      detail={
        client.isOver.value ? '' : `${words.place(place, all.length)} · ${words.timeLeft(timeLeft(client))}`
      }
    >
      <EndButton what="giveUp" onEnd={() => session.play('stop')} />
    </TitleBar>
  );
}

function Leaders({ client }: { client: RaceClient }) {
  const rows = raceRows(client, language.value).filter(({ standing }) => standing);
  const me = rows.slice(LANES).find(({ isYou }) => isYou);
  useTicking();
  return <Lanes rows={me ? [...rows.slice(0, LANES - 1), me] : rows.slice(0, LANES)} />;
}

function useFrozenSeconds(session: RaceSession): number {
  const seconds = Math.ceil(session.frozenMs / 1000);
  useTicking(seconds > 0);
  return seconds;
}

function FreezeTint({ session }: { session: RaceSession }) {
  return useFrozenSeconds(session) > 0 ? <div class="race-freeze" /> : null;
}

/** It is beside the board, where it cannot hide the mine that was hit. */
function FreezeNote({ session }: { session: RaceSession }) {
  const seconds = useFrozenSeconds(session);
  const text = raceWords[language.value].frozen(seconds);
  useEffect(() => {
    if (seconds > 0) announce(announcement.peek().text, text);
  }, [session.frozenUntil.value]);
  return seconds > 0 ? <p class="race-freeze-note">{text}</p> : null;
}
