import type { Command } from 'commander';
import { playWithBot } from '../../app/race/bot.ts';
import { RaceClient } from '../../app/race/client.ts';
import { connectionTrouble } from '../../app/race/describe.ts';
import { cleanName, parseName, parseRoomCode } from '../../app/race/names.ts';
import { findServer } from '../../app/race/server-info.ts';
import { openSocket } from '../../app/race/transport.ts';
import type { BotName } from '../../core/coach.ts';
import { fail } from '../../core/error.ts';
import { racePlain } from '../../terminal/race/plain.ts';
import { standingsTable } from '../../terminal/race/report.ts';
import { raceOnScreen } from '../../terminal/race/screen.ts';
import { raceWords } from '../../text/race.ts';
import { raceTerminalWords } from '../../text/race-terminal.ts';
import type { Context } from '../context.ts';
import { Launcher } from '../launcher.ts';
import { atMostOne } from '../values.ts';
import { parseAppUrl } from './addresses.ts';
import { readPlan } from './plan.ts';
import { readSeatToken, writeSeatToken } from './seat-file.ts';

interface RaceFlags {
  readonly name?: string;
  readonly bot?: BotName;
  readonly pace?: number;
  readonly watch?: true;
  readonly rounds?: number;
}

export async function race(command: Command, context: Context): Promise<void> {
  const { language, json, plain } = context;
  const { bot, pace = 100, watch, ...flags } = command.opts<RaceFlags>();
  const [address, room]: [string, string?] = [command.processedArgs[0], command.processedArgs[1]];
  atMostOne({ '--bot': bot, '--watch': watch });
  const url = parseAppUrl(address);
  if (room === undefined && !address.includes('#/race/'))
    fail({ code: 'missing-value', name: 'ROOM', help: 'petak race --help' });
  const code = parseRoomCode(room ?? address);
  const user =
    cleanName(process.env.USER ?? process.env.USERNAME ?? '') || raceTerminalWords[language].player;
  const name = parseName(flags.name ?? bot ?? user);
  const plan = await readPlan(command, language);

  const host = new Launcher(context);
  const server = await host.prompter.during(findServer(url), raceWords[language].joining);
  if (typeof server === 'string') {
    console.error(`${url}: ${raceWords[language].server[server]}`);
    process.exitCode = 1;
    return;
  }
  const seat = `${url} ${code} ${name}`;
  const client = new RaceClient(
    {
      name,
      role: watch ? 'watcher' : bot ? 'bot' : 'player',
      plan,
      token: readSeatToken(seat),
      connect: (events) => openSocket(url, code, events, server),
      remember: (token) => writeSeatToken(seat, token),
    },
    host,
  );
  const stopBot = bot && playWithBot(client, bot, pace);
  const interactive = !json && Boolean(process.stdin.isTTY);
  const options = {
    code,
    link: `${server.url ?? url}#/race/${code}`,
    json,
    interactive,
    plays: !bot && !watch,
    rounds: flags.rounds ?? (interactive ? Infinity : 1),
  };
  try {
    await (plain ? racePlain : raceOnScreen)(client, host, options);
  } finally {
    stopBot?.();
    leave(client, context);
  }
}

/** Says how things stand, and gives up the seat unless a game is under way. */
function leave(client: RaceClient, { language, plain }: Context): void {
  const words = raceTerminalWords[language];
  const isUnderWay = client.game.value?.session.match.outcome === 'unfinished';
  const trouble = client.isOver.value ? connectionTrouble(client, language) : undefined;
  if (!plain && client.stage.value === 'results') console.log(standingsTable(client, language).join('\n'));
  if (trouble) {
    // Line by line, it was said when it happened.
    if (!plain) console.error(trouble);
    if (isUnderWay && client.game.value?.started.value) console.error(words.resume);
    process.exitCode = 1;
  } else if (isUnderWay) console.error(words.seatKept);
  else if (client.room.value?.noBoard) {
    console.error(raceWords[language].noBoard);
    process.exitCode = 2;
  }
  if (isUnderWay) client.close();
  else client.leave();
}
