import { cell, expect, nextFrame, PHONE, test } from './app.ts';

/** Declares the same tests for a small phone, upright and on its side, in both languages. */
export function onSmallPhones(declare) {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ])
    for (const [language, locale] of Object.entries({ en: 'en-US', id: 'id-ID' }))
      test.describe(`${width}×${height}, ${language}`, () => {
        test.use({
          ...PHONE,
          viewport: { width, height },
          locale,
          contextOptions: { reducedMotion: 'reduce' },
        });
        declare(language);
      });
}

/** Returns a check that the board, its cells and the controls are exactly where they are now. */
export async function rememberPlaces(page) {
  const places = async () => {
    await nextFrame(page);
    return page
      .locator('.board canvas, #cell-0-0, .controls, .playback')
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  };
  await page.evaluate(() => document.fonts.ready);
  const before = await places();
  return async () => expect(await places()).toEqual(before);
}

/** Every line of the element's text is on screen with nothing over it, and none of it lies on the board. */
export async function expectReadable(page, selector) {
  await expect(page.locator(selector)).toBeVisible();
  const hidden = await page.locator(selector).evaluate((element) => {
    const board = document.querySelector('.board canvas').getBoundingClientRect();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      // Words for screen readers, and the steps of a proof that are not on show.
      const holder = text.parentElement.closest('h2, .unseen');
      if (holder && getComputedStyle(holder).clipPath !== 'none') continue;
      if (text.parentElement.closest('[data-shown=false]')) continue;
      const range = new Range();
      range.selectNode(text);
      const shows = (x, y) =>
        text.parentElement
          .closest('p, h1, h2, dl, a, .button, .proof-pager')
          .contains(document.elementFromPoint(x, y)) &&
        !(x > board.left && x < board.right && y > board.top && y < board.bottom);
      const isWhole = ({ left, right, top, bottom }) =>
        shows(left + 1, top + 4) && shows(right - 1, bottom - 4);
      if (text.data.trim() && ![...range.getClientRects()].every((line) => line.width < 2 || isWhole(line)))
        found.push(text.data);
    }
    return found;
  });
  expect(hidden).toEqual([]);
}

/** Whether the whole cell is on the canvas, clear of the ruler at its left. */
export async function isInView(page, x, y) {
  await nextFrame(page);
  const board = await page.locator('.board canvas').boundingBox();
  const box = await cell(page, x, y).boundingBox();
  return (
    box.x >= board.x + 20 &&
    box.y >= board.y &&
    box.x + box.width <= board.x + board.width &&
    box.y + box.height <= board.y + board.height
  );
}

/** The share of a cell's middle that is painted in one of the theme's colours. */
export async function colourShare(page, x, y, name) {
  await nextFrame(page);
  const box = await cell(page, x, y).boundingBox();
  return page.locator('.board canvas').evaluate(
    (canvas, [{ x, y, width }, name]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const area = [x - left + width / 4, y - top + width / 4, width / 2, width / 2];
      const { data } = canvas
        .getContext('2d')
        .getImageData(...area.map((length) => length * devicePixelRatio));
      const probe = document.createElement('canvas').getContext('2d');
      probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
      probe.fillRect(0, 0, 1, 1);
      const colour = probe.getImageData(0, 0, 1, 1).data.join();
      let count = 0;
      for (let i = 0; i < data.length; i += 4) if (data.subarray(i, i + 4).join() === colour) count++;
      return count / (data.length / 4);
    },
    [box, name],
  );
}
