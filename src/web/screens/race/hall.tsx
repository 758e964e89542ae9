import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RaceClient } from '../../../app/race/client.ts';
import {
  connectionTrouble,
  countdown,
  howToWin,
  raceRows,
  timeLeft,
  verdict,
  waitingFor,
} from '../../../app/race/describe.ts';
import type { RoomState } from '../../../app/race/messages.ts';
import { formatRoomCode } from '../../../app/race/names.ts';
import { isLoopback } from '../../../core/hosts.ts';
import { planLabel, raceWords } from '../../../text/race.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { CopyField } from '../../parts/copy-field.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useTitle } from '../../parts/page.tsx';
import { QrCode } from '../../parts/qr-code.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { EndButton } from './end-button.tsx';
import { Lanes } from './lanes.tsx';
import { nearestPlan, PlanFields } from './plan-fields.tsx';
import { useTicking } from './use-ticking.ts';
import type { Visit } from './visit.ts';

/** The room with no board: who is in, the standings during a round and after it, and the invitation. */
export function Hall({ visit: { client, seat }, link }: { visit: Visit; link: string }) {
  const words = raceWords[language.value];
  const room = client.room.value;
  const isRacing = room?.phase === 'racing' && !client.isOver.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(words.title);
  useTicking(isRacing);
  // The board, or the button that had the focus, may just have gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [room?.phase]);
  if (!room) return null;
  function leave(): void {
    client.leave();
    go('race', true);
  }

  const hasResults = client.stage.value === 'results';
  const rows = raceRows(client, language.value);
  const trouble = connectionTrouble(client, language.value);
  const waiting = trouble ? undefined : waitingFor(client, language.value);
  const watchers = room.people
    .filter(({ role, online }) => role === 'watcher' && online)
    .map(({ name }) => name);
  const plan = planLabel(room.next, language.value);
  const clock = client.ms < 0 ? `${words.getReady}: ${countdown(client)}` : words.timeLeft(timeLeft(client));
  return (
    <div
      class="page race-hall"
      data-projector={seat.role === 'watcher'}
      data-started={room.round !== undefined}
    >
      <div class="stack tight">
        <div class="spread">
          <h1 ref={heading} tabIndex={-1}>
            {hasResults ? verdict(client, language.value) : isRacing ? clock : words.title}{' '}
            {room.round && <small>{words.round(room.round.number)}</small>}
          </h1>
          <Button kind="quiet" label={raceWebWords[language.value].leave} onClick={leave} />
        </div>
        <p class="muted">{hasResults ? raceWebWords[language.value].next(plan) : plan}</p>
      </div>
      <div class="race-columns">
        <div class="stack">
          {trouble && <p class="warning">{trouble}</p>}
          {waiting && <p class={room.noBoard ? 'warning' : 'race-waiting'}>{waiting}</p>}
          <Actions client={client} room={room} code={seat.code} canRace={rows.length > 0} />
          <section class="card" aria-labelledby="racers">
            <h2 id="racers">
              {room.round ? words.standings : words.racers} <small>{rows.length}</small>
            </h2>
            {rows.length === 0 && <p class="muted">{raceWebWords[language.value].nobody}</p>}
            <Lanes
              rows={rows}
              showsPoints={hasResults}
              reviewRoute={
                hasResults && !client.isOver.value ? ({ id }) => `race/${seat.code}/review/${id}` : undefined
              }
            />
            <p class="muted">{hasResults ? words.pointsNote : howToWin(room, language.value)}</p>
            {watchers.length > 0 && seat.role !== 'watcher' && (
              <p class="muted">{words.watchers(watchers.join(', '))}</p>
            )}
          </section>
        </div>
        {!client.isOver.value && (
          <Invitation link={link} code={seat.code} isProjector={seat.role === 'watcher'} />
        )}
      </div>
    </div>
  );
}

function Actions({
  client,
  room,
  code,
  canRace,
}: {
  client: RaceClient;
  room: RoomState;
  code: string;
  canRace: boolean;
}) {
  const words = raceWebWords[language.value];
  const plan = useSignal<ReturnType<typeof nearestPlan> | undefined>(undefined);
  const edit = (chosen?: typeof plan.value) => {
    plan.value = chosen;
  };
  const canStart = client.canStart.value;
  const canReview =
    client.game.value?.started.value && (client.stage.value === 'results' || client.isOver.value);
  function save(): void {
    if (plan.value) client.setPlan(plan.value);
    edit();
  }
  return (
    <div class="actions">
      {canStart && (
        <Button
          kind="primary"
          icon="play"
          label={room.round ? words.rematch : words.start}
          off={!canRace}
          onClick={() => client.start()}
        />
      )}
      {canReview && (
        <Link to={`race/${code}/review/${client.id.value}`} icon="review" label={words.reviewMine} />
      )}
      {canStart && <Button label={words.change} onClick={() => edit(nearestPlan(room.next))} />}
      {client.canEnd.value && <EndButton what="end" onEnd={() => client.end()} />}
      {plan.value && canStart && (
        <Dialog title={words.change} onClose={() => edit()}>
          <SetupForm label={words.save} submit={save}>
            <PlanFields plan={plan.value} onChange={edit} />
          </SetupForm>
        </Dialog>
      )}
    </div>
  );
}

function Invitation({ link, code, isProjector }: { link: string; code: string; isProjector: boolean }) {
  const words = raceWebWords[language.value];
  const { hostname, host } = new URL(link);
  return (
    <section class="card race-invitation" aria-labelledby="invite">
      <h2 id="invite">{words.invite}</h2>
      {isLoopback(hostname) ? (
        <p class="warning">{words.loopback}</p>
      ) : (
        <QrCode text={link} label={words.qr} />
      )}
      <p class="race-code">
        <small>{host}</small> {formatRoomCode(code)}
      </p>
      <CopyField label={words.link} text={link} />
      {!isProjector && (
        <a class="button quiet" href={`#/race/${code}/watch`} target="_blank" rel="noopener">
          {words.openProjector}
        </a>
      )}
    </section>
  );
}
