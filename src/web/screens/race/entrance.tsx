import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { LIMITS } from '../../../app/race/limits.ts';
import { formatRoomCode, makeRoomCode, parseName, parseRoomCode } from '../../../app/race/names.ts';
import { defaultPlan } from '../../../app/race/plans.ts';
import { GAME_NAMES } from '../../../games/list.ts';
import { raceWords } from '../../../text/race.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Illustration } from '../../art/icons.tsx';
import { announce } from '../../messages.ts';
import { Link } from '../../parts/buttons.tsx';
import { Check } from '../../parts/choice.tsx';
import { useTitle } from '../../parts/page.tsx';
import { Prose } from '../../parts/prose.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language, prefer, preferences } from '../../preferences.ts';
import { readSeat } from '../../race-seats.ts';
import { go } from '../../router.ts';
import { enterRoom } from './joined-room.ts';

function TextField({ label, text, isName }: { label: string; text: Signal<string>; isName?: boolean }) {
  return (
    <label class="field">
      {label}
      <input
        value={text}
        maxLength={isName ? LIMITS.nameLength : undefined}
        autocomplete={isName ? 'nickname' : 'off'}
        autocapitalize={isName ? 'words' : 'characters'}
        spellcheck={false}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
    </label>
  );
}

const useName = () => useSignal(preferences.peek().name);

/** Making a room, or finding one by its code. The host chooses the game in the room. */
export function RaceEntrance() {
  const words = raceWebWords[language.value];
  const name = useName();
  // Someone who left a room by accident finds its code here.
  const kept = readSeat('tab');
  const code = useSignal(kept?.token ? formatRoomCode(kept.code) : '');
  const watches = useSignal(false);
  useTitle(raceWords[language.value].title);
  function make(): void {
    const given = watches.value ? name.value.trim() || words.projector : name.value;
    const seat = {
      code: makeRoomCode(),
      name: parseName(given),
      role: watches.value ? 'watcher' : 'player',
    } as const;
    go(`race/${seat.code}`);
    enterRoom(seat, { plan: defaultPlan(GAME_NAMES[0]) });
  }
  function join(): void {
    go(`race/${parseRoomCode(code.value)}`);
    // The next screen asks for the name, which may have been typed here already.
    prefer({ name: name.value });
  }
  return (
    <div class="page race-entrance">
      <div class="stack tight">
        <h1>{words.headline}</h1>
        <p class="muted">{words.promise}</p>
      </div>
      <div class="race-forms">
        <section class="card" aria-label={words.make}>
          <SetupForm label={words.make} submit={make}>
            <TextField label={words.yourName} text={name} isName />
            <Check
              label={words.onlyWatch}
              checked={watches.value}
              onChange={(checked) => {
                watches.value = checked;
              }}
            />
          </SetupForm>
        </section>
        <section class="card race-code-form" aria-label={words.join}>
          <SetupForm secondary label={words.join} submit={join}>
            <TextField label={words.code} text={code} />
          </SetupForm>
        </section>
      </div>
    </div>
  );
}

export function JoinForm({ code }: { code: string }) {
  const words = raceWebWords[language.value];
  const name = useName();
  useTitle(raceWords[language.value].title);
  function join(): void {
    const seat = { code, name: parseName(name.value), role: 'player' } as const;
    // The same name gets back the seat of a tab that was closed.
    const last = readSeat('browser');
    enterRoom(last?.code === code && last.name === seat.name ? last : seat);
  }
  return (
    <div class="page race-join">
      <section class="card">
        <h1>{words.joinRoom(formatRoomCode(code).replace('-', '\u2011'))}</h1>
        <SetupForm label={words.join} submit={join}>
          <TextField label={words.yourName} text={name} isName />
        </SetupForm>
        <Link to={`race/${code}/watch`} kind="quiet" label={words.watch} />
      </section>
    </div>
  );
}

/** Why there is no race here, and the ways on. */
export function RaceError({ reason, children }: { reason: string; children: ComponentChildren }) {
  const { title } = raceWords[language.value];
  useTitle(title);
  useEffect(() => announce(reason), [reason]);
  return (
    <div class="message">
      <Illustration name="roach" />
      <h1>{title}</h1>
      <p>
        <Prose text={reason} />
      </p>
      <div class="actions">{children}</div>
    </div>
  );
}
