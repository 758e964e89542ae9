import { encodeLayout } from '../layout.ts';
import { checkSettings, type MinesSettings } from '../settings.ts';
import { generateBoard } from './generate.ts';

/** Gives no-guess and daily settings their board. Any other settings pass through. */
export function prepareMines(settings: MinesSettings, seed: string): MinesSettings {
  if (settings.layout !== undefined || (!settings.noGuess && settings.daily === undefined)) return settings;
  const { layout, start } = generateBoard(settings, seed);
  return checkSettings({ ...settings, noGuess: true, layout: encodeLayout(layout), start });
}
