import { readFileSync } from 'node:fs';
import { openFile } from '../../src/library/open-file.ts';
import { packRecord } from '../../src/records/link.ts';
import { onBoard, playAll } from '../matches.ts';
import { evf, evfs, WON } from '../replay-files.ts';
import { button, cellCentre, click, expect, fingersOn, PHONE, test, upload } from './app.ts';

async function paste(page, text) {
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill(text);
  await page.getByRole('textbox').press('Tab');
  await button(page, 'Apply').press('Enter');
}

function lostGame() {
  const match = onBoard('S.*..*.');
  playAll(match, 'open 3 0', 'open 5 0');
  return match;
}

test('a position without a mine count asks for it, and a link opens before its last move', async ({
  page,
  url,
}) => {
  await page.goto(`${url}#/analyse`);
  await paste(page, '###\n121');
  await expect(page.getByRole('spinbutton', { name: 'Mines' })).toBeFocused();
  await page.keyboard.type('2\n');
  await expect(page.locator('.hint')).toContainText('Open (1, 0)');
  await expect(page.locator('.hint [data-shown=true] .mark').first()).toBeVisible();
  await paste(page, `https://example.org/petak/#/link/${await packRecord(lostGame().record)}`);
  await expect(page.locator('.hint')).toContainText('Open (4, 0)');
  await expect(button(page, 'Play it')).toBeVisible();
});

const savedRows = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('petak.position') ?? '').rows.join('/'));
const expectSaved = (page, rows) => expect.poll(() => savedRows(page)).toBe(rows);

test('a mouse drag paints, and is one step to undo', async ({ page, url }) => {
  await page.goto(`${url}#/analyse`);
  await paste(page, '4x2x1\n????\n????');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.mouse.move(...(await cellCentre(page, 0, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await cellCentre(page, 2, 1)));
  await page.mouse.up();
  await expectSaved(page, '????/111?');
  await click(page, 0, 1);
  await expectSaved(page, '????/?11?');
  await page.keyboard.press('Control+z');
  await button(page, 'Undo').click();
  await expectSaved(page, '????/????');
  await page.keyboard.press('Control+Shift+z');
  await expectSaved(page, '????/111?');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger paints a board that fits, and pans one that does not unless Draw is on', async ({
    page,
    url,
  }) => {
    await page.goto(`${url}#/analyse`);
    const fingers = await fingersOn(page);
    async function drag(from, to, end = 'End') {
      const points = [await cellCentre(page, ...from), await cellCentre(page, ...to)];
      await fingers('Start', points[0]);
      await fingers('Move', points[1]);
      // A finger that lifts at speed starts a fling, and Chromium spends the next tap on stopping it.
      await page.waitForTimeout(150);
      await fingers(end);
    }
    await paste(page, '4x2x1\n????\n????');
    await expect(page.getByRole('dialog')).toBeHidden();
    await drag([0, 0], [3, 0], 'Cancel');
    await drag([0, 1], [2, 1]);
    await expectSaved(page, '????/111?');

    const wide = '?'.repeat(40);
    await paste(page, `40x1x1\n${wide}`);
    await expect(page.locator('.hint')).toContainText('Set up a position');
    await expect(page.getByRole('grid')).toHaveAccessibleName(/40/);
    const [before] = await cellCentre(page, 4, 0);
    await drag([3, 0], [2, 0]);
    await expect.poll(async () => (await cellCentre(page, 4, 0))[0]).toBeLessThan(before);
    await expectSaved(page, wide);
    await button(page, 'Draw').tap();
    await expect(button(page, 'Draw')).toHaveAttribute('aria-pressed', 'true');
    await drag([3, 0], [5, 0]);
    await expectSaved(page, `???111${wide.slice(6)}`);
  });
});

test('a series imports its good games, and names the bad one', async ({ page, url }) => {
  await page.goto(`${url}#/analyse`);
  await upload(page, { 'a.evfs': evfs([evf(WON), evf(WON, { mode: 11 })]) });
  await expect(page.locator('.notice')).toContainText(/1 game.*Game 2: /);
});

test('a review saves its game for other programs, and says what that leaves out', async ({ page, url }) => {
  await page.goto(`${url}#/link/${await packRecord(lostGame().record)}`);
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByRole('dialog')).toContainText('start cell');
  for (const format of ['RAWVF', 'EVF']) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
    const [{ entries }] = openFile(file.suggestedFilename(), readFileSync(await file.path())).records;
    expect(entries.map(({ action }) => action)).toEqual(['open 0 0', 'open 3 0', 'open 5 0']);
  }
});
