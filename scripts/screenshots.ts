// Makes the README's pictures from the running app, and the app's icons from its logo.
import { fileURLToPath } from 'node:url';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { type Cell, cellAt } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { minefield } from '../src/games/minefield/game.ts';
import { LESSON } from '../src/games/minefield/lesson.ts';
import { bots } from '../src/games/mines/bots.ts';
import { mines } from '../src/games/mines/game.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { analyse } from '../src/games/mines/solver/analyse.ts';
import type { MinesTypes } from '../src/games/mines/types.ts';
import { robot } from '../src/games/robot/game.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord } from '../src/records/record.ts';
import { serveApp } from './app-server.js';
import { launchOptions } from './browser.js';
import { cellCentre, openLink, press } from './page.ts';

const file = (name: string) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const app = await serveApp();
const browser = await chromium.launch(launchOptions);

async function shoot(
  name: string,
  options: BrowserContextOptions,
  stage: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 680 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    ...options,
  });
  await stage(page);
  // For the coach's answer and the typeface.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: file(`docs/images/${name}.png`) });
  await page.close();
}

function unflaggedMines(match: Match<MinesTypes>): Cell[] {
  const position = match.position();
  const proved = analyse(position).mines.map((cell) => cellAt(position, cell));
  return proved.filter(([x, y]) => position.rows[y][x] === '?');
}

/** An expert game that the bot has played some way, at a person's pace and flagging what is proved. */
function expertGame(moves: number, attempt = 0): Match<MinesTypes> {
  let now = 0;
  const random = new Random('picture');
  const match = Match.start(mines, LEVELS.expert, { seed: `picture ${attempt}`, now: () => now });
  const bot = bots.best(random);
  for (let move = 0; move < moves && match.outcome === 'unfinished'; move++) {
    now += 150 + random.below(30) ** 3 / 20;
    match.play(bot(match.position()));
    if (move < moves - 6) for (const [x, y] of unflaggedMines(match)) match.play(`flag ${x} ${y}`);
  }
  const isInPlay = match.outcome === 'unfinished' && unflaggedMines(match).length > 0;
  return isInPlay ? match : expertGame(moves, attempt + 1);
}

async function continueGame(page: Page, { record }: Match): Promise<void> {
  await page.goto(`${app.url}#/history`);
  await page
    .locator('input[type=file]:not([webkitdirectory])')
    .setInputFiles({ name: 'game.jsonl', mimeType: 'text/plain', buffer: Buffer.from(formatRecord(record)) });
  await page.locator('.games li').waitFor();
  await page.goto(`${app.url}#/play/${record.header.id}`);
  await page.reload();
  await page.getByRole('grid').waitFor();
}

await shoot('minesweeper', {}, async (page) => {
  await continueGame(page, expertGame(110));
  await press(page, 'h');
  await page.locator('.hint small').waitFor();
  await press(page, 'h h');
});

await shoot('review', {}, async (page) => {
  const match = expertGame(130);
  // The slip of a hurried player: a mine that the numbers had proved.
  match.play(`open ${unflaggedMines(match)[0].join(' ')}`);
  await openLink(page, app.url, match.record);
  await page.getByRole('button', { name: 'Show the answer' }).click();
});

const phone = {
  viewport: { width: 360, height: 680 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
};

await shoot('minefield', { ...phone, colorScheme: 'dark' }, async (page) => {
  const match = Match.start(minefield, LESSON.settings, { seed: 'lesson' });
  for (const action of LESSON.steps.flatMap(({ actions }) => actions).slice(0, -1)) match.play(action);
  await continueGame(page, match);
  await page.touchscreen.tap(...(await cellCentre(page, LESSON.mine.x, LESSON.mine.y)));
});

await shoot('robot', { ...phone, locale: 'id-ID' }, async (page) => {
  await openLink(page, app.url, Match.start(robot, { width: 7, height: 8 }, { seed: 'picture' }).record);
  await press(page, 'w d w');
});

for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side }, bypassCSP: true });
  await page.goto(app.url);
  await page.locator('.brand .illustration').evaluate((logo) => document.body.replaceChildren(logo));
  await page.addStyleTag({
    content: ':root{color-scheme:normal} body{background:none} .illustration{width:100vw;height:100vh}',
  });
  await page.screenshot({ path: file(`src/web/public/icon-${side}.png`), omitBackground: true });
}

await browser.close();
app.close();
