import { writeFileSync } from 'node:fs';
import { staticHost } from '../../scripts/static-host.ts';
import { button, click, ending, expect, press, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

test('under a sub-path it is installable, waits with an update, and then works with its host gone', async ({
  page,
  context,
}, info) => {
  const host = await staticHost();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    'Page.getInstallabilityErrors',
  );
  // Every test runs in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await button(page, 'Expert').click();
  await click(page, 4, 4);
  writeFileSync(info.outputPath('sw.js'), '');
  host.publish(info.outputDir);
  await page.evaluate(async () => {
    window.stillHere = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() =>
      page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting) && window.stillHere),
    )
    .toBe(true);

  host.close();
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole('grid')).toBeFocused();
  await press(page, 'h');
  await expect(page.locator('.hint')).toContainText('1/3');
  await button(page, 'Stop').click();
  await button(page, 'Yes, stop').click();
  await ending(page).getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.chart canvas').first()).toBeVisible();
  await page.goto(`${host.url}?ref=abc`);
  await expect(button(page, 'Play Beginner')).toBeVisible();
});

test('the content security policy blocks inline script', async ({ page, url }) => {
  const tab = await page.context().newPage();
  await tab.goto(url);
  const ran = await tab.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    return window.ran;
  });
  expect(ran).toBeUndefined();
});
