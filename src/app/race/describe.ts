import { clockFace, type Language, listed } from '../../text/language.ts';
import { racerResultLabel, raceWords } from '../../text/race.ts';
import type { RaceClient } from './client.ts';
import type { RacerState } from './messages.ts';
import { share } from './standings.ts';

/** A game that ends this near the time limit was ended by it, and so were the others. */
const TIME_UP_MS = 100;

/** A line of the table: of the standings, or before any round of who is in. */
export interface RaceRow {
  readonly id: number;
  readonly name: string;
  readonly isYou: boolean;
  /** Such as `host` and `away`. */
  readonly tags: readonly string[];
  readonly points: number | undefined;
  /** Absent for someone who was not in the round. */
  readonly standing?: {
    readonly place: number;
    readonly result: string;
    readonly share: number;
    readonly isDone: boolean;
  };
}

export function raceRows(client: RaceClient, language: Language): RaceRow[] {
  const words = raceWords[language];
  const { people = [], round, host, phase } = client.room.value ?? {};
  const row = ({ id, name, bot }: Pick<RacerState, 'id' | 'name' | 'bot'>, more: (string | false)[] = []) => {
    const person = people.find((other) => other.id === id);
    const isYou = id === client.id.value;
    const tags = [
      isYou && words.you,
      id === host && words.host,
      (bot ?? person?.role === 'bot') && words.bot,
      person?.online === false && words.away,
      ...more,
    ];
    return { id, name, isYou, points: person?.points, tags: tags.filter((tag) => tag !== false) };
  };
  const racers = client.standings.value.map((racer, _, all) => {
    const isDone = racer.outcome !== 'unfinished';
    const isFrozen = phase === 'racing' && !isDone && racer.freezes > 0 && racer.frozenUntil > client.ms;
    const result = racerResultLabel(racer, round?.goal, language);
    return {
      ...row(racer, [racer.freezes > 0 && words.hits(racer.freezes), isFrozen && words.frozenTag]),
      standing: { place: racer.place, result, share: share(racer, all, round?.goal), isDone },
    };
  });
  const others = people.filter(
    ({ id, role }) => role !== 'watcher' && !racers.some((racer) => racer.id === id),
  );
  return [...racers, ...others.map((person) => row(person))];
}

/** Who won the last round. */
export function verdict(client: RaceClient, language: Language): string {
  const all = client.standings.value;
  const first = all.filter(({ place }) => place === 1);
  const words = raceWords[language];
  if (all.length === 1) return words.standings;
  if (first.length === all.length || first.length > 3) return words.draw;
  if (first.length === 1 && first[0].id === client.id.value) return words.youWin;
  const names = first.map(({ name }) => name);
  return words.winners(listed(names, language === 'id' ? 'dan' : 'and'), first.length);
}

/** What the room is waiting for. Undefined when that is only this person. */
export function waitingFor(client: RaceClient, language: Language): string | undefined {
  const words = raceWords[language];
  const room = client.room.value;
  if (!room) return words.joining;
  const me = room.people.find(({ id }) => id === client.id.value);
  if (room.phase === 'preparing') return words.preparing;
  if (room.phase === 'racing') {
    if (client.stage.value === 'watching') return me?.role === 'watcher' ? undefined : words.watchingRound;
    const outcome = client.game.value?.session.view.value.outcome;
    if (outcome === 'unfinished' || client.ms >= (room.round?.limitMs ?? 0) - TIME_UP_MS) return undefined;
    return outcome === 'won' ? words.cleared : words.waitingForOthers;
  }
  if (room.noBoard) return words.noBoard;
  const here = room.people.filter(({ role, online }) => online && role !== 'watcher').length;
  if (room.next.players) return words.waitingForPlayers(here, room.next.players);
  const host = room.people.find(({ id }) => id === room.host);
  return host && host !== me ? words.waitingForHost(host.name) : undefined;
}

/** What is wrong with the connection, if anything. */
export function connectionTrouble(client: RaceClient, language: Language): string | undefined {
  const connection = client.connection.value;
  return connection === 'online' || connection === 'connecting'
    ? undefined
    : raceWords[language].connection[connection];
}

/** The time that the round has left, as a clock's face. */
export function timeLeft(client: RaceClient): string {
  const limit = client.room.value?.round?.limitMs ?? 0;
  return clockFace(Math.ceil(Math.max(0, limit - Math.max(0, client.ms)) / 1000) * 1000);
}

/** The whole seconds until the start. */
export const countdown = (client: RaceClient): number => Math.max(1, Math.ceil(-client.ms / 1000));
