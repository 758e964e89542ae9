import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { readPalette } from './art/palette.ts';
import { language, preferences } from './preferences.ts';

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

const wantsDark = media('(prefers-color-scheme: dark)');
const wantsContrast = media('(prefers-contrast: more), (forced-colors: active)');
export const animates = media('(prefers-reduced-motion: no-preference)');

const theme = computed(() => {
  const { theme } = preferences.value;
  if (theme !== 'auto') return theme;
  if (wantsContrast.value) return 'contrast';
  return wantsDark.value ? 'dark' : 'light';
});

/** A new object whenever canvases must be painted afresh. */
export const palette = signal(readPalette());

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  palette.value = readPalette();
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', palette.peek().stage);
});
effect(() => {
  document.documentElement.lang = language.value;
});
// Digits drawn before the typeface arrived must be drawn again.
document.fonts.addEventListener('loadingdone', () => {
  palette.value = readPalette();
});
