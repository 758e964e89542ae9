// Keeps the second half of a double tap from pressing what the first half brought up. It listens at the window, so
// it covers every screen.
import type { Point } from '../core/grid.ts';

/** A press this soon after the last, and this near it in CSS pixels, repeats it, as in a double click. */
const REPEAT_MS = 500;
const FINGER_REACH = 24;
const MOUSE_REACH = 6;

/** `dialog` is here since a press on the dimmed area around one closes it. */
const CONTROLS = 'a, button, summary, input, select, textarea, dialog, .board-frame';

/** Something to press, and what pressing it means. */
interface Target {
  readonly control: Element;
  readonly meaning: string | undefined;
}

interface Press {
  readonly event: PointerEvent;
  /** What was within its reach as it began. A press that is ignored keeps those of the press before. */
  readonly seen: readonly Target[];
  readonly ignored: boolean;
  /** Whether its click has come. Later ones, such as the click that a label passes to its field, are let through. */
  clicked?: boolean;
}

const meanings = new WeakMap<Element, (at: Point) => string | undefined>();
let press: Press | undefined;
let releasedAt = -Infinity;
let keyboard = matchMedia('(pointer: fine)').matches;

/** For a control, such as a board, whose meaning differs from place to place. `at` is in the viewport. */
export function defineMeaning(control: Element, meaning: (at: Point) => string | undefined): void {
  meanings.set(control, meaning);
}

/** Whether a key came after the last press. Before either, whether the device is likely to have keys. */
export const usesKeyboard = (): boolean => keyboard;

/** Whether a click comes from a pointer that was just released. Event times stay true even if the page stalls. */
export const followsPress = (event: MouseEvent): boolean => event.timeStamp - releasedAt < REPEAT_MS;

/** For a button that makes something and stays as it was: the rest of this run of presses must not make another. */
export function ignoreRepeats(): void {
  if (press?.clicked) press = { ...press, seen: [] };
}

function findTarget(element: EventTarget | null, at: Point): Target | undefined {
  const control = element instanceof Element && (element.closest('label') ?? element.closest(CONTROLS));
  if (!control) return undefined;
  const meaningAt = meanings.get(control);
  // A button may keep its element and take another label.
  return {
    control,
    meaning: meaningAt ? meaningAt(at) : control.querySelector(':scope > span')?.textContent,
  };
}

const eventTarget = ({ target, x, y }: MouseEvent) => findTarget(target, { x, y });
const reach = ({ pointerType }: PointerEvent) => (pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH);

function targetsInReach(event: PointerEvent): Target[] {
  const steps = [-reach(event), 0, reach(event)];
  const points = steps.flatMap((dx) => steps.map((dy) => ({ x: event.x + dx, y: event.y + dy })));
  const around = points.map((at) => findTarget(document.elementFromPoint(at.x, at.y), at));
  return [eventTarget(event), ...around].filter((target) => target !== undefined);
}

function isRepeat(event: PointerEvent, last: PointerEvent): boolean {
  return (
    event.button === last.button &&
    event.timeStamp - last.timeStamp < REPEAT_MS &&
    Math.max(Math.abs(event.x - last.x), Math.abs(event.y - last.y)) <= reach(event)
  );
}

function isUnseen(event: MouseEvent, { seen }: Press): boolean {
  const target = eventTarget(event);
  if (!target) return false;
  return !seen.some(({ control, meaning }) => control === target.control && meaning === target.meaning);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onPress(event: PointerEvent): void {
  keyboard = false;
  if (press && isRepeat(event, press.event) && isUnseen(event, press)) {
    press = { event, seen: press.seen, ignored: true };
    ignore(event);
  } else press = { event, seen: targetsInReach(event), ignored: false };
}

/** A browser aims the mouse events that follow a touch at whatever is under the finger by then. */
function onMouseEvent(event: MouseEvent): void {
  // Clicks by keys, scripts and screen readers have no press of their own.
  if (!press || press.clicked || event.detail === 0) return;
  if (!followsPress(event) && event.timeStamp !== press.event.timeStamp) return;
  press.clicked = event.type === 'click';
  if (press.ignored || isUnseen(event, press)) ignore(event);
}

/**
 * Lets a press, and the click that ends it, reach only what was there when it began. Whatever has appeared or
 * changed its meaning under repeated presses ignores them until they pause or move away.
 */
export function guardGestures(): void {
  addEventListener('pointerdown', onPress, true);
  addEventListener('mousedown', onMouseEvent, true);
  addEventListener('click', onMouseEvent, true);
  addEventListener(
    'pointerup',
    ({ timeStamp }) => {
      releasedAt = timeStamp;
    },
    true,
  );
  // After a key or the browser's own buttons no press is a repeat: the player has asked for what comes next.
  addEventListener(
    'keydown',
    ({ repeat }) => {
      if (repeat) return;
      keyboard = true;
      press = undefined;
    },
    true,
  );
  addEventListener('hashchange', () => {
    if (!(press?.seen[0]?.control instanceof HTMLAnchorElement)) press = undefined;
  });
}
