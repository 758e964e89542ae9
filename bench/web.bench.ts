import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { serveApp } from '../scripts/app-server.js';
import { launchOptions } from '../scripts/browser.js';
import { cellCentre, click, nextFrame, openLink } from '../scripts/page.ts';
import { cellAt, neighbours } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { mines } from '../src/games/mines/game.ts';
import { layMines } from '../src/games/mines/layout.ts';
import { boardSettings, LEVELS } from '../src/games/mines/settings.ts';
import { Match } from '../src/records/match.ts';
import { median, quantile, report } from './measure.ts';
import { TRACE_CATEGORIES, workUntilPainted } from './trace.ts';

const app = await serveApp();
const browser = await chromium.launch(launchOptions);

async function newPage(hasTouch = false): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    serviceWorkers: 'block',
    hasTouch,
  });
  // For each input: the milliseconds until the canvas was next painted and that frame's work was done, and the frames begun.
  await page.addInitScript(`
    window.samples = [];
    let painted = 0, inputs = 0;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...what) {
      if (this.canvas.isConnected) painted++;
      drawImage.apply(this, what);
    };
    for (const type of ['pointerup', 'wheel']) addEventListener(type, () => {
      const [start, before, input] = [performance.now(), painted, inputs++];
      let frames = 0, frameStart, handled;
      setTimeout(() => { handled ??= performance.now(); });
      const after = new MessageChannel();
      const frame = () => requestAnimationFrame(() => {
        frames++;
        frameStart = performance.now();
        handled ??= frameStart;
        after.port2.postMessage(0);
      });
      after.port1.onmessage = () => {
        if (painted === before) return frames < 120 && frame();
        samples.push({ input, frames, total: performance.now() - start, work: handled - start + performance.now() - frameStart });
      };
      frame();
    }, { capture: true, passive: true });`);
  return page;
}

interface Sample {
  /** How many inputs came before. */
  readonly input: number;
  readonly frames: number;
  readonly total: number;
  /** `total` less the wait for the frame. It is true of the wheel only: see trace.ts. */
  readonly work: number;
}

const readSamples = (page: Page) => page.evaluate<Sample[]>('samples.splice(0)');

async function firstLoad(): Promise<void> {
  const page = await newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && bodies.push(response.body()));
  await page.goto(app.url);
  await page.getByRole('button', { name: 'Expert' }).click();
  await click(page, 3, 3);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  report(
    'script and style up to the first move, gzipped',
    sizes.reduce((sum, size) => sum + size) / 1000,
    'kB',
    100,
  );
  await page.close();
}

const INPUTS = 60;
const LAYOUT = layMines(480, 99, [], new Random('bench'));

/** Plays `INPUTS` moves of one kind, each on the page and in `match`, and returns their samples. */
type Player = (page: Page, match: Match) => Promise<Sample[]>;

const openCells =
  (press: (page: Page, x: number, y: number) => Promise<void>): Player =>
  async (page, match) => {
    for (let cell = 0, presses = 0; presses < INPUTS; cell++) {
      const [x, y] = cellAt(LEVELS.expert, cell);
      if (LAYOUT[cell] || !match.play(`open ${x} ${y}`).ok) continue;
      await press(page, x, y);
      await page.waitForTimeout(150);
      presses++;
    }
    return readSamples(page);
  };

const tap = async (page: Page, x: number, y: number) =>
  page.touchscreen.tap(...(await cellCentre(page, x, y)));

/** Clicks on numbers. The opens and flags that lead up to each chord are not counted. */
const chordCells: Player = async (page, match) => {
  const samples: Sample[] = [];
  const flagged = new Set<number>();
  for (let cell = 0; samples.length < INPUTS; cell++) {
    if (LAYOUT[cell]) continue;
    const [x, y] = cellAt(LEVELS.expert, cell);
    if (match.play(`open ${x} ${y}`).ok) await click(page, x, y);
    for (const mine of neighbours(LEVELS.expert, cell)) {
      if (!LAYOUT[mine] || flagged.has(mine)) continue;
      flagged.add(mine);
      const at = cellAt(LEVELS.expert, mine);
      match.play(`flag ${at.join(' ')}`);
      await click(page, ...at, 'right');
    }
    if (!match.play(`chord ${x} ${y}`).ok) continue;
    await page.waitForTimeout(150);
    await click(page, x, y);
    await page.waitForTimeout(150);
    samples.push(...(await readSamples(page)).slice(-1));
  }
  return samples;
};

/** The app records the pointer's path in every game, so that is always part of the work. */
async function expertWork(name: string, play: Player, slowdown: number): Promise<void> {
  const page = await newPage(name === 'touch');
  const match = Match.start(mines, boardSettings({ ...LEVELS.expert, layout: LAYOUT }));
  await openLink(page, app.url, match.record);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  const samples = await play(page, match);
  const times = workUntilPainted(await browser.stopTracing());
  const work = samples.map(({ input }) => times[input]);
  const label = `Expert ${name}, CPU slowed ${slowdown}x`;
  report(`${label}: most frames until painted`, Math.max(...samples.map(({ frames }) => frames)), '', 1);
  report(`${label}: median work`, median(work), 'ms', slowdown === 1 ? 4 : 16.7);
  report(`${label}: p95 work`, quantile(work, 0.95), 'ms');
  report(`${label}: median time until painted`, median(samples.map(({ total }) => total)), 'ms');
  await page.close();
}

async function largestBoard(): Promise<void> {
  const page = await newPage();
  await page.goto(app.url);
  await page.getByRole('button', { name: 'Custom' }).first().click();
  await page.getByRole('radio', { name: 'Custom' }).check();
  await page.getByLabel('Size N').fill('1000');
  await page.getByLabel('Mines B').fill('60000');
  await readSamples(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('grid').waitFor();
  const place = await cellCentre(page, 9, 9);
  report(
    '1000x1000: from Start until painted',
    Math.max(...(await readSamples(page)).map(({ total }) => total)),
    'ms',
    1000,
  );
  await page.mouse.click(...place);
  await page.waitForTimeout(1500);
  report('1000x1000: first click, laid and flooded', (await readSamples(page))[0].total, 'ms', 1000);
  for (let step = 0; step < 120; step++) {
    await page.mouse.wheel(37, 23);
    await nextFrame(page);
  }
  const work = (await readSamples(page)).map((sample) => sample.work);
  report('1000x1000: a frame of panning, median', median(work), 'ms', 16);
  report('1000x1000: a frame of panning, p95', quantile(work, 0.95), 'ms', 16);
  await page.close();
}

await firstLoad();
const PLAYERS = { click: openCells(click), chord: chordCells, touch: openCells(tap) };
for (const [name, play] of Object.entries(PLAYERS)) {
  await expertWork(name, play, 1);
  await expertWork(name, play, 4);
}
await largestBoard();
await browser.close();
app.close();
