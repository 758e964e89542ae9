import type { Match } from '../../records/match.ts';
import type { Language } from '../../text/language.ts';
import { screenWords } from '../../text/screen.ts';
import type { KeyHelp } from './bars.ts';
import type { ScreenView } from './view.ts';

/** The keys at the foot of a game, as it stands. */
export function gameKeys(match: Match, view: ScreenView, paused: boolean, language: Language): KeyHelp[] {
  const { keys } = screenWords[language];
  const when = (wanted: boolean, key: KeyHelp) => (wanted ? [key] : []);
  const last: KeyHelp[] = [
    ['m', keys.menu],
    ['?', keys.help],
  ];
  if (match.outcome !== 'unfinished') {
    return [
      ['n', keys.again],
      ['r', keys.retry],
      ['v', keys.review],
      ...when(match.canUndo, ['u', keys.undo]),
      ...last,
    ];
  }
  const restart: KeyHelp[] = [
    ['r', keys.retry],
    ['n', keys.newGame],
  ];
  if (paused) return [['p', keys.goOn], ...restart, ...last];
  return [
    ...view.keys(language),
    ['t', keys.hint],
    ...when(match.game.hasChances, ['o', keys.chances]),
    ['u', keys.undo],
    ['p', keys.pause],
    ['x', keys.stop],
    ...restart,
    ...last,
  ];
}
