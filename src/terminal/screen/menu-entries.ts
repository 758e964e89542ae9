import type { Game } from '../../core/game.ts';
import { GAMES, type GameName } from '../../games/list.ts';
import type { LevelStatistics } from '../../play/statistics.ts';
import { historyWords, secondsLabel } from '../../text/history.ts';
import type { Language } from '../../text/language.ts';
import { levelLabel } from '../../text/names.ts';
import { screenWords } from '../../text/screen.ts';
import type { NewGame, Preferences } from '../host.ts';
import { screenView } from './views.ts';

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
export function customOf(game: GameName, { custom }: Preferences): Record<string, number> {
  const fields = Object.entries(screenView(game).offer.custom ?? {});
  return Object.fromEntries(fields.map(([field, first]) => [field, custom?.[game]?.[field] ?? first]));
}

export function entriesOf(
  game: GameName,
  preferences: Preferences,
  statistics: readonly LevelStatistics[],
  language: Language,
): GameEntry[] {
  const { presets, custom, daily } = screenView(game).offer;
  const rules: Game = GAMES[game];
  const words = screenWords[language].menu;

  const sizeOf = ({ width, height, mines }: { width?: number; height?: number; mines?: number }) =>
    [width && `${width}x${height}`, mines !== undefined && words.mines(mines)].filter(Boolean).join(', ');
  const bestOf = ({ settings }: NewGame) => {
    const row = statistics.find((row) => row.game === game && row.level === rules.level(settings));
    if (row?.bestKills) return `${words.best} ${historyWords[language].kills(row.bestKills)}`;
    return row?.bestSeconds === undefined
      ? undefined
      : `${words.best} ${secondsLabel(row.bestSeconds, language)}`;
  };

  const entries = presets.map((settings): GameEntry => {
    const level = rules.level(settings);
    const request = requestFor(game, settings, preferences);
    const detail = sizeOf(settings) === level ? '' : sizeOf(settings);
    return {
      id: `${game} ${level}`,
      label: levelLabel(level, language),
      detail,
      request,
      best: bestOf(request),
    };
  });
  if (custom) {
    const settings = customOf(game, preferences);
    const best = bestOf(requestFor(game, settings, preferences));
    entries.push({ id: `${game} custom`, label: words.custom, detail: sizeOf(settings), best });
  }
  if (daily) {
    const request = { game, ...daily() };
    entries.push({
      id: `${game} daily`,
      label: words.daily,
      detail: words.dailyAbout,
      request,
      best: bestOf(request),
    });
  }
  return entries;
}
