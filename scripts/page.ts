// Drives the web app as a player would, for tests, benchmarks and screenshots.
import type { Page } from '@playwright/test';
import { packRecord } from '../src/records/link.ts';
import type { GameRecord } from '../src/records/record.ts';

export const cell = (page: Page, x: number, y: number) => page.locator(`#cell-${x}-${y}`);

/** Where a cell's middle is on the screen. */
export async function cellCentre(page: Page, x: number, y: number): Promise<[number, number]> {
  await nextFrame(page);
  const box = await cell(page, x, y).boundingBox();
  if (!box) throw new Error(`(${x}, ${y}) is not on the page`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function click(
  page: Page,
  x: number,
  y: number,
  button: 'left' | 'right' | 'middle' = 'left',
): Promise<void> {
  await page.mouse.click(...(await cellCentre(page, x, y)), { button });
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function nextFrame(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
}

/** Opens a record by its link: a board to play if it has no moves, else its review. */
export async function openLink(page: Page, url: string, record: GameRecord): Promise<void> {
  await page.goto(`${url}#/link/${await packRecord(record)}`);
  if (record.entries.length === 0) await page.waitForURL(/#\/play\//);
  await page.getByRole('grid').waitFor();
}
