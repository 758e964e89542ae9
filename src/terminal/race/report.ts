import { effect, untracked } from '@preact/signals-core';
import type { RaceClient } from '../../app/race/client.ts';
import { connectionTrouble, countdown, raceRows, verdict, waitingFor } from '../../app/race/describe.ts';
import { excerpt } from '../../core/error.ts';
import { isLoopback } from '../../core/hosts.ts';
import type { Language } from '../../text/language.ts';
import { howToWin, planLabel, raceWords } from '../../text/race.ts';
import { raceTerminalWords } from '../../text/race-terminal.ts';
import { formatTable } from '../table.ts';

/** Short enough for the leaders to fit on one row. */
const NAME_LENGTH = 12;

/** Where others join. A loopback address is of no use to other devices, and the line says so. */
export function invitationLine(link: string, language: Language): string {
  return raceTerminalWords[language][isLoopback(new URL(link).hostname) ? 'joinHere' : 'joinAt'](link);
}

/** The leaders and this racer, in a line. */
export function standingsLine(client: RaceClient, language: Language, leaders = 2): string {
  return raceRows(client, language)
    .flatMap(({ name, isYou, standing }, at) =>
      standing && (at < leaders || isYou)
        ? [
            `${standing.place}. ${isYou ? raceWords[language].you : excerpt(name, NAME_LENGTH)}: ${standing.result}`,
          ]
        : [],
    )
    .join('   ');
}

export function standingsTable(client: RaceClient, language: Language): string[] {
  const { columns } = raceWords[language];
  const rows = raceRows(client, language).flatMap(({ name, tags, points, standing }) =>
    standing
      ? [
          [
            `${standing.place}`,
            tags.length > 0 ? `${name} (${tags.join(', ')})` : name,
            standing.result,
            `${points ?? '-'}`,
          ],
        ]
      : [],
  );
  return [
    verdict(client, language),
    ...formatTable([[columns.place, columns.name, columns.result, columns.points], ...rows], 2),
  ];
}

export function standingsJson(client: RaceClient): object {
  const { round, people = [] } = client.room.value ?? {};
  const standings = client.standings.value.map(({ id, name, place, outcome, ms, score, freezes }) => ({
    name,
    place,
    outcome,
    seconds: ms / 1000,
    ...(round?.goal === undefined ? { kills: score } : { opened: score, freezes }),
    points: people.find((person) => person.id === id)?.points ?? null,
  }));
  return { round: round?.number, game: round?.game, standings };
}

/** Calls `say` with each new value of a line that depends on signals. Returns a function that ends this. */
function onChange(line: () => string | undefined, say: (line: string) => void): () => void {
  let last: string | undefined;
  return effect(() => {
    const next = line();
    if (next !== undefined && next !== last) untracked(() => say(next));
    last = next;
  });
}

/** Prints what happens in the room, as it happens. Returns a function that ends this. */
export function reportRoom(client: RaceClient, language: Language, link: string, json: boolean): () => void {
  const [words, own] = [raceWords[language], raceTerminalWords[language]];
  const idleRoom = () => (client.room.value?.phase === 'racing' ? undefined : client.room.value);
  const number = () => (client.stage.value === 'countdown' ? client.room.value?.round?.number : undefined);
  const people = () =>
    idleRoom()
      ?.people.filter(({ online }) => online)
      .map(({ name }) => name);
  let wasLost = false;
  const trouble = () => {
    const text = connectionTrouble(client, language);
    wasLost ||= text !== undefined;
    return text ?? (wasLost ? words.reconnected : undefined);
  };
  const me = () => client.room.value?.people.find(({ id }) => id === client.id.value)?.name;
  const lines = json
    ? [
        () => me() && JSON.stringify({ event: 'joined', name: me(), link }),
        () =>
          client.stage.value === 'lobby' ? JSON.stringify({ event: 'lobby', people: people() }) : undefined,
        () => (number() ? JSON.stringify({ event: 'countdown', round: number() }) : undefined),
      ]
    : [
        () => client.room.value && invitationLine(link, language),
        () => {
          const room = client.room.value;
          return room && `${planLabel(room.next, language)}\n${howToWin(room.next.game, language)}`;
        },
        () => (client.stage.value === 'lobby' ? own.here(people()?.join(', ') ?? '') : undefined),
        () =>
          client.stage.value === 'results' || !client.room.value ? undefined : waitingFor(client, language),
        () => (number() ? `\n${words.round(number() ?? 0)}` : undefined),
      ];
  const stops = [onChange(trouble, console.error), ...lines.map((line) => onChange(line, console.log))];
  if (!json)
    stops.push(
      onChange(() => (number() ? own.startsIn(untracked(() => countdown(client))) : undefined), console.log),
    );
  return () => {
    for (const stop of stops) stop();
  };
}
