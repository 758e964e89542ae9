import type { GameTypes } from '../core/game.ts';
import type { GameName, TypesByName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import type { GameWords } from './game-words.ts';
import type { Bilingual, Language } from './language.ts';
import { minefieldWords } from './minefield/words.ts';
import { minesWords } from './mines/words.ts';
import { robotWords } from './robot/words.ts';

const WORDS: { [N in GameName]: Bilingual<GameWords<TypesByName<N>>> } = {
  mines: minesWords,
  robot: robotWords,
  minefield: minefieldWords,
};

export function gameWords(game: GameName, language: Language): GameWords {
  return WORDS[game][language];
}

/** The end screen's words, once a match has ended. */
export function endingWords(
  match: Match<GameTypes>,
  language: Language,
): { title: string; lines: string[] } | undefined {
  const reveal = match.reveal();
  if (!reveal) return undefined;
  const { outcome, ms } = match;
  const game = { outcome, ms, reveal, position: match.position(), score: match.score() };
  return gameWords(match.header.game, language).ending(game);
}
