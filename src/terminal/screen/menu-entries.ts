import type { Game } from '../../core/game.ts';
import { GAMES, type GameName } from '../../games/list.ts';
import { today } from '../../records/clock.ts';
import type { LevelStatistics } from '../../records/statistics.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';
import { screenWords } from '../../text/screen.ts';
import { screenView } from '../games/screen-views.ts';
import type { NewGame, Preferences } from '../host.ts';

/** A way to start a game. */
export interface GameEntry {
  /** For the preferences, so it does not change with the language or the order. */
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  /** Absent for the custom form. */
  readonly request?: NewGame;
  readonly best?: string;
}

export function requestFor(game: GameName, settings: object, { noGuess }: Preferences): NewGame {
  if (!noGuess || !screenView(game).offer.noGuess) return { game, settings };
  return { game, settings: { ...settings, noGuess }, unprepared: true };
}

/** The custom form's fields, with the values that were last used. */
export function customFields(game: GameName, { custom }: Preferences): Record<string, number> {
  const fields = Object.entries(screenView(game).offer.custom ?? {});
  return Object.fromEntries(fields.map(([field, first]) => [field, custom?.[game]?.[field] ?? first]));
}

export function gameEntries(
  game: GameName,
  preferences: Preferences,
  statistics: readonly LevelStatistics[],
  language: Language,
): GameEntry[] {
  const description: Game = GAMES[game];
  const { custom, presetCount, starts } = screenView(game).offer;
  const words = screenWords[language].menu;

  const sizeLabel = ({ width, height, mines }: { width?: number; height?: number; mines?: number }) => {
    if (!width) return '';
    const size = `${width}x${height}`;
    return mines === undefined ? levelLabel(size, language) : `${size}, ${words.mines(mines)}`;
  };
  const bestLabel = ({ settings }: NewGame) => {
    const row = statistics.find((row) => row.game === game && row.level === description.level(settings));
    const best = row && gameWords(game, language).best(row);
    return best && `${words.best} ${best}`;
  };

  const [first] = starts?.(today(), language) ?? [];
  if (first) {
    const request = { ...first.request, game };
    return [
      { ...first, id: `${game} ${description.level(request.settings)}`, request, best: bestLabel(request) },
    ];
  }

  const entries = description.presets.slice(0, presetCount).map((settings): GameEntry => {
    const level = description.level(settings);
    const request = requestFor(game, settings, preferences);
    const detail = sizeLabel(settings) === level ? '' : sizeLabel(settings);
    return {
      id: `${game} ${level}`,
      label: levelLabel(level, language),
      detail,
      request,
      best: bestLabel(request),
    };
  });
  if (custom) {
    const settings = customFields(game, preferences);
    const best = bestLabel(requestFor(game, settings, preferences));
    entries.push({ id: `${game} custom`, label: words.custom, detail: sizeLabel(settings), best });
  }
  return entries;
}
