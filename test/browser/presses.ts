import { nextFrame } from '../../scripts/page.ts';

/**
 * Presses fixed places on the screen. Each event carries its own time, `after` milliseconds since the last press,
 * so a run of presses is one however slow the machine.
 */
export async function pressesOn(page, device = 'touch') {
  const session = await page.context().newCDPSession(page);
  let time = Date.now();
  const send = (down, [x, y], ms) =>
    device === 'touch'
      ? session.send('Input.dispatchTouchEvent', {
          type: down ? 'touchStart' : 'touchEnd',
          touchPoints: down ? [{ x, y }] : [],
          timestamp: ms / 1000,
        })
      : session.send('Input.dispatchMouseEvent', {
          type: down ? 'mousePressed' : 'mouseReleased',
          x,
          y,
          button: 'left',
          buttons: Number(down),
          clickCount: 1,
          timestamp: ms / 1000,
        });
  return async (place, { after = 1500, held = 40 } = {}) => {
    time += after;
    await Promise.all([send(true, place, time), send(false, place, time + held)]);
    await nextFrame(page);
  };
}
export const QUICKLY = { after: 200 };
export const SLOWLY = { held: 450 };

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
