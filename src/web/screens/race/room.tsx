import { useComputed } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { RaceClient } from '../../../app/race/client.ts';
import { connectionTrouble, verdict } from '../../../app/race/describe.ts';
import type { ServerInfo } from '../../../app/race/messages.ts';
import { raceWords } from '../../../text/race.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { announce } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { Waiting } from '../../parts/page.tsx';
import { language } from '../../preferences.ts';
import { go, route } from '../../router.ts';
import { ReviewScreen } from '../review/review.tsx';
import { Countdown, RaceBoard } from './board.tsx';
import { RaceError } from './entrance.tsx';
import { APP_URL, enterRoom, type JoinedRoom } from './joined-room.ts';
import { Lobby } from './lobby.tsx';

/** Chooses what a person in a room sees. */
export function RoomScreen({ joined, server }: { joined: JoinedRoom; server: ServerInfo }) {
  const { client, seat } = joined;
  const words = raceWebWords[language.value];
  const stage = client.stage.value;
  const trouble = connectionTrouble(client, language.value);
  const game = client.game.value;
  const isPlaying = game?.started.value && game.session.view.value.outcome === 'unfinished';
  const [, , page, racer] = route.value;
  useRoomAnnouncements(client);
  // A rematch calls everyone back from their reviews.
  useEffect(() => {
    if (page === 'review' && stage !== 'results' && stage !== 'joining' && !client.isOver.peek())
      go(`race/${seat.code}`, true);
  }, [stage]);

  if (isPlaying) return <RaceBoard key={game} client={client} session={game.session} />;
  if (trouble && (stage === 'joining' || client.connection.value === 'replaced')) {
    return (
      <RaceError reason={trouble}>
        <Link to="race" kind="primary" label={words.otherRoom} />
        <Button
          label={words.again}
          onClick={() => enterRoom({ ...seat, token: client.token }, { takeOver: true })}
        />
      </RaceError>
    );
  }
  if (stage === 'joining') return <Waiting label={raceWords[language.value].joining} />;
  if (page === 'review') return <RacerReview client={client} code={seat.code} racer={Number(racer)} />;
  if (stage === 'countdown' && !trouble) return <Countdown client={client} />;
  return <Lobby joined={joined} link={`${server.url ?? APP_URL}#/race/${seat.code}`} />;
}

function useRoomAnnouncements(client: RaceClient): void {
  const trouble = connectionTrouble(client, language.value);
  const hasResults = client.stage.value === 'results';
  useEffect(() => {
    if (trouble) announce(trouble);
    else if (hasResults) announce(verdict(client, language.peek()));
  }, [trouble, hasResults]);
}

function RacerReview({ client, code, racer }: { client: RaceClient; code: string; racer: number }) {
  const own = useMemo(
    () => (racer === client.id.peek() ? client.game.peek()?.session.match.record : undefined),
    [],
  );
  const record = own ?? client.reviews.value.get(racer);
  const name = useComputed(() => client.standings.value.find(({ id }) => id === racer)?.name).value;
  const connection = client.connection.value;
  const isMissing = name === undefined || (!record && client.isOver.value);
  useEffect(() => {
    if (isMissing) go(`race/${code}`, true);
    else if (!record) client.askForReview(racer);
  }, [connection]);
  if (!record || name === undefined) return <Waiting />;
  return <ReviewScreen record={record} racer={{ name, room: `race/${code}` }} />;
}
