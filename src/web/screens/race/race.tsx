import './race.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { ServerInfo } from '../../../app/race/messages.ts';
import { parseRoomCode } from '../../../app/race/names.ts';
import { findServer } from '../../../app/race/server-info.ts';
import { raceWords } from '../../../text/race.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Illustration } from '../../art/icons.tsx';
import { Button } from '../../parts/buttons.tsx';
import { useTitle, Waiting } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { readSeat } from '../../race-seats.ts';
import { go, route } from '../../router.ts';
import { JoinForm, RaceEntrance, RaceError } from './entrance.tsx';
import { APP_URL, enterRoom, joined } from './joined-room.ts';
import { RoomScreen } from './room.tsx';

/** Once found, the server is not asked again: a room's screens must open while the network is away. */
let knownServer: ServerInfo | undefined;

export function RaceScreen({ argument }: { argument: string }) {
  const tries = useSignal(0);
  const { value: found } = useLoaded(
    async () => (joined.peek() && knownServer) || findServer(APP_URL),
    [tries.value],
  );
  if (found === undefined) return <Waiting />;
  if (found === 'static-host') return <HowToHost />;
  if (typeof found === 'string') {
    return (
      <RaceError reason={raceWords[language.value].server[found]}>
        <Button kind="primary" label={raceWebWords[language.value].again} onClick={() => tries.value++} />
      </RaceError>
    );
  }
  knownServer = found;
  return argument === '' ? <RaceEntrance /> : <RoomOrJoin typed={argument} server={found} />;
}

/** Lets in at once someone who has a seat in this tab, or who only watches. Anyone else gives a name. */
function RoomOrJoin({ typed, server }: { typed: string; server: ServerInfo }) {
  const code = parseRoomCode(typed);
  const watches = route.value[2] === 'watch';
  useLayoutEffect(() => {
    const seat = readSeat('tab');
    const isIn = joined.peek() && (!watches || joined.peek()?.seat.role === 'watcher');
    if (code !== typed) go(['race', code, ...route.peek().slice(2)].join('/'), true);
    else if (isIn) return;
    else if (seat?.code === code && seat.token && (!watches || seat.role === 'watcher'))
      enterRoom(seat, { takeOver: true });
    else if (watches) enterRoom({ code, name: raceWebWords[language.peek()].projector, role: 'watcher' });
  }, []);
  return joined.value ? <RoomScreen joined={joined.value} server={server} /> : <JoinForm code={code} />;
}

function HowToHost() {
  const words = raceWebWords[language.value];
  useTitle(raceWords[language.value].title);
  return (
    <div class="message how-to-host">
      <Illustration name="logo" />
      <h1>{words.needsServer}</h1>
      <p class="muted">{words.needsServerWhy}</p>
      <ol>
        {words.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <code>petak web --lan</code>
    </div>
  );
}
