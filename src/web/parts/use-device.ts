import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

type Device = 'touch' | 'mouse' | 'keys';

const device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

/** What the player last used, so that instructions can name it. */
export function useDevice(): Device {
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const pointed = ({ pointerType }: PointerEvent) => {
      device.value = pointerType === 'mouse' ? 'mouse' : 'touch';
    };
    // Letters also act on the cell under the mouse, so they tell nothing.
    const pressed = ({ key }: KeyboardEvent) => {
      if (/^(Arrow|Tab$|Enter$| $)/.test(key)) device.value = 'keys';
    };
    addEventListener('pointerdown', pointed, options);
    addEventListener('keydown', pressed, options);
    return () => stop.abort();
  }, []);
  return device.value;
}
