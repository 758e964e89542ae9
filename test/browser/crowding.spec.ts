import { nearTheNest } from '../expeditions.ts';
import { expect, test } from './app.ts';
import { onSmallPhones } from './layout.ts';

const GIVEN_BEGINNER = `S......../${'........./*.*.*.*.*/'.repeat(2)}........./........./........./.........`;
const SEVEN_UPGRADES = {
  upgrades: ['range', 'shield', 'armour', 'jump', 'decoy', 'scan', 'throw'],
  uses: { jump: 1, decoy: 1, scan: 1, throw: 1 },
};

onSmallPhones(() =>
  test('a title keeps to one line, and seven upgrades fit beside Sweep', async ({ page, open }) => {
    await open(GIVEN_BEGINNER);
    await page.evaluate(() => document.fonts.ready);
    expect((await page.locator('.bar small').boundingBox()).height).toBeLessThan(16);

    await open('minefield', nearTheNest({}, SEVEN_UPGRADES));
    const buttons = page.locator('.kit button');
    await expect(buttons).toHaveCount(8);
    const tooNarrow = (all) => all.filter((one) => one.offsetWidth < 24 || one.scrollWidth > one.clientWidth);
    expect(await buttons.evaluateAll(tooNarrow)).toEqual([]);
  }),
);

test('the settings stay in view when a tablet is turned', async ({ page, open }) => {
  const sizes = [
    { width: 768, height: 1024 },
    { width: 1024, height: 768 },
  ];
  await open(GIVEN_BEGINNER);
  for (const [before, after] of [sizes, [...sizes].reverse()]) {
    await page.setViewportSize(before);
    await page.getByRole('button', { name: 'Settings' }).press('Enter');
    await page.getByRole('radio', { name: 'English' }).waitFor();
    await page.setViewportSize(after);
    await expect(page.getByRole('dialog')).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }
});
