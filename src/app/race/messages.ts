// What a race's clients and its server say to each other. docs/race-server.md describes it.
import * as v from 'valibot';
import { OUTCOMES } from '../../core/game.ts';
import { wholeNumber } from '../../core/schema.ts';
import { GAME_NAMES } from '../../games/list.ts';
import { LIMITS } from './limits.ts';
import { cleanName } from './names.ts';

/** Rises with any change that the other side could not ignore. Unknown fields are ignored. */
export const RACE_VERSION = 1;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const text = (length: number) => v.pipe(v.string(), v.maxLength(length));
const name = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.check((given) => given === cleanName(given)),
);
const role = v.picklist(['player', 'bot', 'watcher']);
const seconds = wholeNumber(LIMITS.shortestSeconds, LIMITS.longestSeconds);

const planSchema = v.object({
  game: v.picklist(GAME_NAMES),
  settings: v.looseObject({}),
  seed: v.optional(text(LIMITS.seedLength)),
  /** The time limit. */
  seconds: v.optional(seconds),
  /** The first round starts by itself when this many racers are in. */
  players: v.optional(wholeNumber(1, LIMITS.people)),
});

/** What a room's host asks to race. */
export type RacePlan = Omit<v.InferOutput<typeof planSchema>, 'settings'> & { settings: object };

export const clientMessageSchema = v.variant('type', [
  // The options are tried in order, and nearly every message is this one.
  v.object({
    type: v.literal('moves'),
    round: count,
    /** How many moves of this round come before these. */
    from: count,
    moves: v.pipe(v.array(v.tuple([count, text(40)])), v.nonEmpty(), v.maxLength(LIMITS.movesPerMessage)),
  }),
  v.object({
    type: v.literal('join'),
    version: v.literal(RACE_VERSION),
    name,
    role,
    /** From an earlier `welcome`, to get that seat back. */
    token: v.optional(text(40)),
    /** Whether to take the seat even from a connection that still seems alive. */
    takeOver: v.optional(v.boolean()),
    /** Makes the room, if there is none. */
    plan: v.optional(planSchema),
  }),
  v.object({ type: v.literal('plan'), plan: planSchema }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('end') }),
  v.object({ type: v.literal('review'), racer: count }),
  v.object({ type: v.literal('leave') }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
export type JoinMessage = Extract<ClientMessage, { type: 'join' }>;
export type Role = JoinMessage['role'];
/** The race's clock, and the action. */
export type RaceMove = [ms: number, action: string];

const personSchema = v.object({
  id: count,
  name,
  role,
  online: v.boolean(),
  /** The running score: a point for each racer beaten in each round. */
  points: count,
});

const racerSchema = v.object({
  id: count,
  name,
  /** Kept here as well as with the person, who may leave before the standings are read. */
  bot: v.optional(v.literal(true)),
  moves: count,
  /** Safe cells opened, or kills. */
  score: count,
  freezes: count,
  frozenUntil: count,
  outcome: v.picklist(OUTCOMES),
  /** When the game ended, by the server's clock. 0 until then. */
  ms: count,
});

const roundSchema = v.object({
  number: count,
  game: v.picklist(GAME_NAMES),
  limitMs: count,
  /** The score that wins. Absent in a game that is ranked by points. */
  goal: v.optional(count),
  racers: v.array(racerSchema),
});

const roomSchema = v.object({
  phase: v.picklist(['lobby', 'preparing', 'racing', 'results']),
  /** What the next round will be. */
  next: v.object({
    game: v.picklist(GAME_NAMES),
    level: v.pipe(v.string(), v.regex(/^[\w /-]*$/)),
    seconds,
    players: v.optional(count),
  }),
  /** The last start found no board. */
  noBoard: v.boolean(),
  host: v.optional(count),
  people: v.array(personSchema),
  /** The round under way, or else the last. */
  round: v.optional(roundSchema),
});

export type Person = v.InferOutput<typeof personSchema>;
export type RacerState = v.InferOutput<typeof racerSchema>;
export type RoundState = v.InferOutput<typeof roundSchema>;
export type RoomState = v.InferOutput<typeof roomSchema>;

const CLOSE_REASONS = [
  'no-such-room',
  'room-full',
  'server-full',
  'other-version',
  'bad-message',
  'too-fast',
  'replaced',
  'server-stopped',
] as const;
export type CloseReason = (typeof CLOSE_REASONS)[number];

/** `ms` is the round's clock, which is negative during the countdown. */
export const serverMessageSchema = v.variant('type', [
  v.object({ type: v.literal('welcome'), id: count, token: text(40) }),
  v.object({ type: v.literal('room'), ms: v.number(), room: roomSchema }),
  /** The racer's own game as the server has it: at the countdown, and after rejoining. */
  v.object({ type: v.literal('game'), round: count, record: v.string() }),
  v.object({
    type: v.literal('progress'),
    ms: v.number(),
    /** `id`, `moves`, `score`, `freezes` and `frozenUntil` of each racer who has moved. */
    racers: v.array(v.tuple([count, count, count, count, count])),
  }),
  v.object({ type: v.literal('review'), racer: count, record: v.string() }),
  /** The last message. Its form is the same in every version. */
  v.object({ type: v.literal('closed'), reason: v.picklist(CLOSE_REASONS) }),
]);

export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;

/** What a server answers at `race.json`. A static host has no such file. */
export const serverInfoSchema = v.object({
  version: v.number(),
  /** False if the server does not know the name that it was reached by. */
  allowed: v.boolean(),
  /** Whether it was reached on its own port, and so not through a proxy or a tunnel. */
  direct: v.optional(v.boolean()),
  /** Where other devices reach the server, if they can. */
  url: v.optional(v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/))),
});

export type ServerInfo = v.InferOutput<typeof serverInfoSchema>;
