import {
  cellCentre,
  click,
  ending,
  expect,
  findViolations,
  nextFrame,
  PHONE,
  painted,
  press,
  test,
} from './app.ts';

const LOOKS = {
  'light, English, desktop': {},
  'dark, Indonesian, phone': { ...PHONE, colorScheme: 'dark', locale: 'id-ID' },
  'high contrast': { contextOptions: { contrast: 'more', reducedMotion: 'reduce' } },
};

function luminance([red, green, blue]) {
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

const contrast = (a, b) =>
  (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);

/** Pages that an address alone leads to, with what shows that each is ready. To save time, each gets one look. */
const PAGES = [
  ['calendar', '.month'],
  ['train', '.train-rated'],
  ['course', '.course-units'],
  ['history', '.games'],
  ['course/opening', '.course-lesson'],
  ['patterns/1-2-1', '.pattern-proof'],
  ['progress', '.page.progress'],
  ['train/storm', '#prompt'],
  ['analyse', '.hint p'],
  ['learn/robot', '.pad'],
  ['patterns', '.pattern-list'],
  ['link/x', '.message p'],
];

for (const [turn, [look, options]] of Object.entries(LOOKS).entries()) {
  test.describe(look, () => {
    test.use({ contextOptions: { reducedMotion: 'reduce' }, ...options });

    test('axe finds nothing on any screen, and none scrolls sideways', async ({ page, url, open }) => {
      async function check(ready) {
        await page.locator(ready).first().waitFor();
        const violations = await findViolations(page);
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
            ready,
          )
          .toEqual([]);
        expect
          .soft(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth), ready)
          .toBe(0);
        if (ready.startsWith('dialog')) await press(page, 'Escape');
      }
      await page.goto(url);
      await check('.game-card');
      await expect(page.locator('html')).toHaveAttribute('lang', options.locale ? 'id' : 'en');
      await page.locator('nav button').click();
      await check('dialog .check');
      await open('S.../..../.*../...*');
      await press(page, 'h');
      await check('.hint small');
      for (const [index, ready] of ['dialog form', 'dialog .share', 'dialog .rules'].entries()) {
        await page.locator('.bar button').nth(index).click();
        await check(ready);
      }
      await press(page, 'p');
      await check('.cover');
      await press(page, 'p');
      await click(page, 1, 2);
      await check('.ending .primary');
      await ending(page).getByRole('link').click();
      await check('.chart');
      await page.locator('.move .primary').click();
      await check('#retry');
      await open('robot', { width: 6, height: 5 });
      await press(page, 'w a h');
      await check('[data-best=true]');
      await open('minefield', {});
      await press(page, 'z Shift+D');
      await check('.forecast[data-verb]');
      for (const [path, ready] of PAGES.filter((_, index) => index % Object.keys(LOOKS).length === turn)) {
        await page.goto(`${url}#/${path}`);
        await check(ready);
      }
    });

    test('digits have 4.5:1 contrast, and covered, flagged and open cells differ in greyscale', async ({
      page,
      open,
    }) => {
      await open('S..**');
      const colours = await page.evaluate(() => {
        const style = getComputedStyle(document.documentElement);
        const context = document.createElement('canvas').getContext('2d');
        const rgb = (name) => {
          context.fillStyle = style.getPropertyValue(`--${name}`);
          return context.fillStyle.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
        };
        return {
          gold: rgb('gold'),
          floors: ['floor', 'floor-other'].map(rgb),
          digits: [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => rgb(`n${digit}`)),
        };
      });
      for (const floor of colours.floors)
        for (const digit of colours.digits) expect(contrast(floor, digit)).toBeGreaterThanOrEqual(4.5);

      await open('S..*.*');
      await click(page, 3, 0, 'right');
      await page.mouse.move(1, 1);
      const pixelAt = async (column, above = 8) =>
        page.locator('.board canvas').evaluate(
          (canvas, [x, y, above]) => {
            const { left, top } = canvas.getBoundingClientRect();
            return [
              ...canvas
                .getContext('2d')
                .getImageData((x - left) * devicePixelRatio, (y - top - above) * devicePixelRatio, 1, 1).data,
            ];
          },
          [...(await cellCentre(page, column, 0)), above],
        );
      const [opened, flagged, covered] = [await pixelAt(0), await pixelAt(3), await pixelAt(5)];
      expect(contrast(opened, covered)).toBeGreaterThanOrEqual(3);
      expect(contrast(flagged, covered)).toBeGreaterThanOrEqual(2.5);

      // The mine that was hit lies on a bright burst, so it is dark in every theme.
      await click(page, 5, 0);
      await expect(ending(page)).toBeVisible();
      await expect.poll(async () => contrast(await pixelAt(5, -3), colours.gold)).toBeGreaterThanOrEqual(4.5);
    });
  });
}

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`with motion at "${reducedMotion}" a loss ${reducedMotion === 'reduce' ? 'is still' : 'is animated'}`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await open('*..../.....');
    await nextFrame(page);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await press(page, 'Enter');
    await page.clock.runFor(100);
    const early = await painted(page);
    await page.clock.runFor(3000);
    expect((await painted(page)) === early).toBe(reducedMotion === 'reduce');
  });
}
