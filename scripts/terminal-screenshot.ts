// Plays the built program in a pseudo-terminal and writes docs/images/terminal.png: `npx tsx scripts/terminal-screenshot.ts`.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { jobs } from '../src/app/jobs.ts';
import type { Bot } from '../src/core/coach.ts';
import type { GameTypes } from '../src/core/game.ts';
import { cellAt } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { GAMES, type GameName, gameByName } from '../src/games/list.ts';
import type { MinesPosition } from '../src/games/mines/position.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { analyse } from '../src/games/mines/solver/analyse.ts';
import { FileStore } from '../src/platform/node/file-store.ts';
import { Match } from '../src/records/match.ts';
import { summarize } from '../src/records/summary.ts';
import { Pty } from '../test/pty.ts';
import { launchOptions } from './browser.js';
import { drawPicture, STYLE } from './terminal-picture.ts';

const home = mkdtempSync(join(tmpdir(), 'petak-screenshot-'));
process.env.PETAK_HOME = home;

/** A game that the best bot has played for a while, at a person's pace. */
async function begun(game: GameName, settings: object, seed: string, moves: number): Promise<Match> {
  let now = 0;
  const match = Match.start<GameTypes>(GAMES[game], settings, { seed, now: () => now });
  const coach = await gameByName(game).loadCoach();
  const bot = coach.bots.best(new Random(seed)) as Bot;
  for (let move = 0; move < moves; move++, now += 640) match.play(bot(match.position()));
  return match;
}

async function picture(match: Match | undefined, keys: string, scheme: 'dark' | 'light'): Promise<string> {
  if (match) await new FileStore(home).add(match.record, summarize(match));
  const env = { COLORTERM: 'truecolor', COLORFGBG: scheme === 'light' ? '0;15' : '15;0' };
  const pty = new Pty(match ? ['resume', match.header.id] : [], { home, env });
  await pty.until('q quit');
  for (const key of keys) {
    pty.process.write(key);
    await sleep(key === 't' ? 2000 : 300);
  }
  await sleep(1500);
  const html = drawPicture(pty.terminal, scheme);
  await pty.quit();
  return html;
}

const board = await jobs.prepare('mines', { ...LEVELS.expert, noGuess: true }, 'petak');
const mines = await begun('mines', board, 'petak', 124);
const position = mines.position() as MinesPosition;
for (const cell of analyse(position).mines.slice(0, -4))
  mines.play(`flag ${cellAt(position, cell).join(' ')}`);
const pictures = [
  await picture(mines, 'ttt', 'dark'),
  await picture(await begun('minefield', {}, 'petak', 24), '', 'dark'),
  await picture(await begun('robot', { width: 14, height: 10 }, 'petak', 0), 'dwdddddddd  ', 'light'),
  await picture(undefined, '', 'dark'),
];
rmSync(home, { recursive: true });

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
await page.setContent(`${STYLE}<main>${pictures.join('')}</main>`);
const path = fileURLToPath(new URL('../docs/images/terminal.png', import.meta.url));
await page.locator('main').screenshot({ path, omitBackground: true });
await browser.close();
