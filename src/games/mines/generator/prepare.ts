import { encodeLayout } from '../layout.ts';
import { checkSettings, type MinesSettings } from '../settings.ts';
import { generateBoard } from './generate.ts';

/** Gives no-guess, graded and daily settings their board. Any other settings pass through. */
export function prepareMines(settings: MinesSettings, seed: string): MinesSettings {
  const { noGuess, grade, daily } = settings;
  if (settings.layout !== undefined || !(noGuess || grade || daily !== undefined)) return settings;
  const { layout, start } = generateBoard(settings, seed);
  return checkSettings({ ...settings, noGuess: true, layout: encodeLayout(layout), start });
}
