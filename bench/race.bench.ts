// 1,000 racers in rooms of 40 on one `petak web`, each making 4 moves a second on an expert board. A delay is from a
// move being sent to another racer in its room hearing of it. All the racers are in this one process.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveApp } from '../scripts/app-server.js';
import { RACE_VERSION, type ServerMessage } from '../src/app/race/messages.ts';
import { openSocket, type Transport } from '../src/app/race/transport.ts';
import { mines } from '../src/games/mines/game.ts';
import { decodeLayout } from '../src/games/mines/layout.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { Match } from '../src/records/match.ts';
import { parseRecord } from '../src/records/record.ts';
import { median, quantile, report } from './measure.ts';

const [ROOMS, RACERS, MOVE_MS, SECONDS] = [25, 40, 250, 15];
const MOVES = (SECONDS * 1000) / MOVE_MS;

const app = await serveApp();
const EXPECTED = ROOMS * RACERS * MOVES * (RACERS - 1);
/** Made whole at the start, since growing it would stall the racers. */
const delays = new Float64Array(EXPECTED);
let heardCount = 0;

/** The first moves of a player who knows where the mines are. */
function safeMoves(record: string): string[] {
  const match: Match = Match.replay(parseRecord(record));
  if (!match.is(mines)) throw new Error('The race is not Minesweeper');
  const { width } = match.settings;
  const moves = [...decodeLayout(match.settings.layout ?? '', match.settings)].flatMap((mine, cell) => {
    const move = `open ${cell % width} ${Math.floor(cell / width)}`;
    return !mine && match.play(move).ok ? [move] : [];
  });
  return moves.slice(0, MOVES);
}

/** Fills a room. Each function that it gives plays one racer's moves. */
async function fillRoom(code: string): Promise<(() => Promise<void>)[]> {
  /** By racer's id. */
  const sentAt: number[][] = [];
  let moves: string[] | undefined;
  const plan = { game: 'mines', settings: LEVELS.expert, seed: code, players: RACERS } as const;
  const seat = () =>
    new Promise<() => Promise<void>>((ready) => {
      const own: number[] = [];
      const heard = new Uint16Array(RACERS + 1);
      const hear = (id: number, count: number, now: number) => {
        const times = sentAt[id];
        if (times !== own) while (heard[id] < count) delays[heardCount++] = now - times[heard[id]++];
      };
      const transport: Transport = openSocket(app.url, code, {
        opened: () =>
          transport.send({ type: 'join', version: RACE_VERSION, name: 'Racer', role: 'bot', plan }),
        dropped() {
          throw new Error('A racer lost the connection');
        },
        received(data) {
          const message = data as ServerMessage;
          const now = performance.now();
          if (message.type === 'welcome') sentAt[message.id] = own;
          if (message.type === 'progress') for (const [id, count] of message.racers) hear(id, count, now);
          if (message.type === 'room')
            for (const racer of message.room.round?.racers ?? []) hear(racer.id, racer.moves, now);
          if (message.type !== 'game') return;
          moves ??= safeMoves(message.record);
          ready(play);
        },
      });
      async function play(): Promise<void> {
        const start = performance.now() + Math.random() * MOVE_MS;
        for (const [from, move] of (moves ?? []).entries()) {
          // A move is timed from when it was due, so a stall in this process counts against the result.
          const due = start + from * MOVE_MS;
          await sleep(due - performance.now());
          own.push(due);
          transport.send({ type: 'moves', round: 1, from, moves: [[from * MOVE_MS, move]] });
        }
      }
    });
  return Promise.all(Array.from({ length: RACERS }, seat));
}

function serverUse(): { megabytes: number; cpuSeconds: number } {
  const line = execFileSync('ps', ['-o', 'rss=,time=', '-p', `${app.process.pid}`], { encoding: 'utf8' });
  const [kilobytes, time] = line.trim().split(/\s+/);
  return {
    megabytes: Number(kilobytes) / 1024,
    cpuSeconds: time.split(':').reduce((sum, part) => 60 * sum + Number(part), 0),
  };
}

const racers = [];
for (let room = 0; room < ROOMS; room++) racers.push(...(await fillRoom(`bench${room}`)));
await sleep(3500);
const [before, ownBefore] = [serverUse(), process.cpuUsage()];
await Promise.all(racers.map((play) => play()));
await sleep(2000);
const [after, own] = [serverUse(), process.cpuUsage(ownBefore)];

const sorted = [...delays.subarray(0, heardCount).sort()];
report(`${racers.length} racers: moves that another racer never heard of`, EXPECTED - heardCount, '', 0);
report('delay, median', median(sorted), 'ms');
report('delay, 99th percentile', quantile(sorted, 0.99), 'ms', 300);
report("the server's resident memory, at the end", after.megabytes, 'MB', 300);
report("the server's share of one core", (100 * (after.cpuSeconds - before.cpuSeconds)) / SECONDS, '%');
report("the racers' share of one core", (own.user + own.system) / 1e4 / SECONDS, '%');
process.exit();
