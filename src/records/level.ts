// A level is a few words, such as `expert no-guess race`. The first is the game's, and later ones narrow it.

export const hasLevelWord = (level: string, ...words: readonly string[]): boolean =>
  level.split(' ').some((word) => words.includes(word));

export const withLevelWord = (level: string, word: string): string =>
  hasLevelWord(level, word) ? level : `${level} ${word}`;

export const withoutLevelWords = (level: string, ...words: readonly string[]): string =>
  level
    .split(' ')
    .filter((word) => !words.includes(word))
    .join(' ');
