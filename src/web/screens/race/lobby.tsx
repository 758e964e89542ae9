import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RaceClient } from '../../../app/race/client.ts';
import {
  connectionTrouble,
  countdown,
  raceRows,
  timeLeft,
  verdict,
  waitingFor,
} from '../../../app/race/describe.ts';
import type { RacePlan, RoomState } from '../../../app/race/messages.ts';
import { editablePlan } from '../../../app/race/plans.ts';
import { howToWin, planLabel, raceWords } from '../../../text/race.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useTitle } from '../../parts/page.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { EndButton } from './end-button.tsx';
import { Invitation } from './invitation.tsx';
import type { JoinedRoom } from './joined-room.ts';
import { Lanes } from './lanes.tsx';
import { PlanFields } from './plan-fields.tsx';
import { useTicking } from './use-ticking.ts';

/** The room with no board: who is in, the standings during a round and after it, and the invitation. */
export function Lobby({ joined: { client, seat }, link }: { joined: JoinedRoom; link: string }) {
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
  const isProjector = seat.role === 'watcher';
  const plan = planLabel(room.next, language.value);
  // With nobody to race, the next step is to invite someone.
  const isAlone = !room.round && rows.length < 2;
  const clock = client.ms < 0 ? `${words.getReady}: ${countdown(client)}` : words.timeLeft(timeLeft(client));
  return (
    <div class="page race-lobby" data-projector={isProjector} data-started={room.round !== undefined}>
      <div class="stack tight">
        <div class="spread">
          <h1 ref={heading} tabIndex={-1}>
            <span>{hasResults ? verdict(client, language.value) : isRacing ? clock : words.title}</span>{' '}
            {room.round && <small>{words.round(room.round.number)}</small>}
          </h1>
          <Button kind="quiet" label={raceWebWords[language.value].leave} onClick={leave} />
        </div>
        {!client.isOver.value && (
          <p class="muted race-plan">{hasResults ? raceWebWords[language.value].next(plan) : plan}</p>
        )}
      </div>
      <div class="race-columns">
        <div class="stack">
          {trouble && <p class="warning">{trouble}</p>}
          {waiting && <p class={room.noBoard ? 'warning' : 'race-waiting'}>{waiting}</p>}
          <Actions client={client} room={room} code={seat.code} canRace={rows.length > 0} isAlone={isAlone} />
          <section class="card" aria-labelledby="racers">
            <h2 id="racers">
              {room.round ? words.standings : words.racers} {!room.round && <small>{rows.length}</small>}
            </h2>
            {rows.length === 0 && <p class="muted">{raceWebWords[language.value].nobody}</p>}
            <Lanes
              rows={rows}
              showsPoints={hasResults}
              reviewRoute={
                hasResults && !client.isOver.value ? ({ id }) => `race/${seat.code}/review/${id}` : undefined
              }
            />
            {hasResults && <p class="muted">{words.pointsNote}</p>}
            {watchers.length > 0 && !isProjector && (
              <p class="muted">{words.watchers(watchers.join(', '))}</p>
            )}
          </section>
          {!room.round && !isAlone && <p class="muted">{howToWin(room.next.game, language.value)}</p>}
        </div>
        {!client.isOver.value && (
          <Invitation
            link={link}
            code={seat.code}
            isProjector={isProjector}
            isFolded={!isProjector && room.round !== undefined}
            isNextStep={isAlone && !isProjector}
          />
        )}
      </div>
    </div>
  );
}

interface ActionsProps {
  readonly client: RaceClient;
  readonly room: RoomState;
  readonly code: string;
  readonly canRace: boolean;
  readonly isAlone: boolean;
}

/** The host starts the next round. Anyone else reviews their game while they wait. */
function Actions({ client, room, code, canRace, isAlone }: ActionsProps) {
  const words = raceWebWords[language.value];
  const plan = useSignal<RacePlan | undefined>(undefined);
  const edit = (chosen?: RacePlan) => {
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
          kind={isAlone ? undefined : 'primary'}
          icon="play"
          label={room.round ? words.rematch : words.start}
          off={!canRace}
          onClick={() => client.start()}
        />
      )}
      {canReview && !canStart && (
        <Link
          kind="primary"
          to={`race/${code}/review/${client.id.value}`}
          icon="review"
          label={words.reviewMine}
        />
      )}
      {canStart && <Button label={words.change} onClick={() => edit(editablePlan(room.next))} />}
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
