import type { GameTypes } from '../core/game.ts';
import type { GameName, TypesByName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import { faultSentence, outcomeLabel } from './faults.ts';
import type { CoachWords, GameText, GameWords } from './game-words.ts';
import { bilingual, type Language } from './language.ts';
import { minefieldText } from './minefield/text.ts';
import { minesText } from './mines/text.ts';
import { robotText } from './robot/text.ts';

export const GAME_TEXTS: { readonly [N in GameName]: GameText<TypesByName<N>> } = {
  mines: minesText,
  robot: robotText,
  minefield: minefieldText,
};

export function gameWords(game: GameName, language: Language): GameWords {
  return GAME_TEXTS[game].words[language];
}

export function loadCoachWords(game: GameName): Promise<CoachWords> {
  return GAME_TEXTS[game].loadCoachWords();
}

const cleared = bilingual('Board cleared!', 'Papan tuntas!');

/** The end screen's words, once a match has ended. */
export function endingWords(
  match: Match<GameTypes>,
  language: Language,
): { title: string; lines: string[] } | undefined {
  const reveal = match.reveal();
  if (!reveal) return undefined;
  const { outcome, ms } = match;
  const { fault } = match.header;
  // After an undo it is the player's own game, and so is a later stop.
  if (fault && !match.record.entries.some(({ action }) => action === 'undo'))
    return { title: outcomeLabel(outcome, fault, language), lines: [faultSentence(fault, language)] };
  const game = { outcome, ms, reveal, position: match.position(), score: match.score() };
  const ending = gameWords(match.header.game, language).ending(game);
  // Against a ghost, clearing the board is not yet a win: the times decide.
  return match.header.ghost && outcome === 'won' ? { ...ending, title: cleared[language] } : ending;
}
