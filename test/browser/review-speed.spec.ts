import { readFileSync } from 'node:fs';
import { pathEvents } from '../../src/core/pointer-path.ts';
import { parseRecord } from '../../src/records/record.ts';
import { button, cellCentre, click, ending, expect, nextFrame, PHONE, painted, tap, test } from './app.ts';

const BOARD = '..*./..../..../.*..';

async function savedEvents(page) {
  await ending(page).getByRole('link', { name: 'Review' }).click();
  const download = page.waitForEvent('download');
  await button(page, 'Save the record').click();
  await button(page, 'Petak record').click();
  await page.keyboard.press('Escape');
  return pathEvents(parseRecord(readFileSync(await (await download).path(), 'utf8')).entries);
}

const described = (events) => events.map(({ kind, x, y }) => `${kind} ${Math.floor(x)} ${Math.floor(y)}`);

test('a game played with a mouse keeps its path, and its review shows it', async ({ page, open }) => {
  await open(BOARD);
  await click(page, 0, 0);
  await page.mouse.move(...(await cellCentre(page, 3, 3)), { steps: 8 });
  await click(page, 2, 0, 'right');
  await click(page, 0, 1, 'middle');
  await click(page, 1, 3);
  const events = await savedEvents(page);
  expect(described(events.filter(({ kind }) => kind !== 'move')).join(', ')).toBe(
    'left-down 0 0, left-up 0 0, right-down 2 0, right-up 2 0, middle-down 0 1, middle-up 0 1, wasted-chord 0 1, left-down 1 3, left-up 1 3',
  );
  expect(events.filter(({ kind }) => kind === 'move').length).toBeGreaterThan(3);

  await expect(page.locator('.move')).toContainText(
    '1 click changed nothing since the move before, at (0, 1)',
  );
  await expect(page.locator('.counter-list')).toContainText(
    /Wasted clicks1Clicks that changed nothing.*Path\d/,
  );
  await expect(page.locator('dt', { hasText: /^(3BV\/s|Efficiency)/ })).toHaveText(['3BV/s', 'Efficiency']);
  for (const layer of ['Pointer', 'Wasted clicks: 1', 'Unused flags: 1']) {
    await nextFrame(page);
    const before = await painted(page);
    await button(page, layer).click();
    await expect.poll(() => painted(page)).not.toBe(before);
  }

  const review = page.url();
  await page.goto(`${review}/2`);
  await expect(page.locator('.move')).toContainText(/Move 2.*No chord ever used this flag/);
  await page.goto(`${review}/9`);
  await expect(page.locator('.notices')).toContainText('does not exist. This game has 3 moves');
  await expect(page.locator('.move')).toContainText('Move 3');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('taps are kept, and make no path to measure', async ({ page, open }) => {
    await open(BOARD);
    await tap(page, 0, 0);
    await tap(page, 1, 3);
    expect(described(await savedEvents(page))).toEqual(['touch 0 0', 'touch 1 3']);
    await expect(page.locator('.counter-list')).toContainText('Effective clicks');
    await expect(page.locator('.counter-list')).not.toContainText('Path');
  });
});
