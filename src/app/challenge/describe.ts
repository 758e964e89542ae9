import { clearedShare } from '../../games/challenges.ts';
import type { Ghost } from '../../records/ghost.ts';
import type { Match } from '../../records/match.ts';
import { matchAt } from '../../records/played-game.ts';
import { challengeWords } from '../../text/challenge.ts';
import { type Language, secondsLabel } from '../../text/language.ts';
import { cleanName } from '../race/names.ts';
import { ghostShare } from './ghost.ts';
import type { ChallengeResult } from './link.ts';

/** A record's file may have been edited, so its name is cleaned like a link's. */
export function ghostName({ name, own }: Ghost, language: Language): string {
  const words = challengeWords[language];
  return own ? words.yourBest : cleanName(name) || words.friend;
}

export function challengeResultLabel({ ms, won, assisted }: ChallengeResult, language: Language): string {
  const words = challengeWords[language];
  if (!won) return words.notCleared;
  return `${secondsLabel(ms / 1000, language)}${assisted ? ` (${words.assisted})` : ''}`;
}

export function matchResult(match: Match): ChallengeResult {
  const { ms, outcome } = match.ending();
  return { ms, won: outcome === 'won', assisted: match.assisted };
}

/** Who won. A cleared board beats one that is not, then no help beats help, and then the time decides. */
export function verdict(mine: ChallengeResult, ghost: Ghost, language: Language): string {
  const words = challengeWords[language];
  const name = ghostName(ghost, language);
  if (mine.won !== ghost.won) return mine.won ? words.youAlone : words.theyAlone(name);
  if (!mine.won) return words.nobody;
  if (mine.assisted !== ghost.assisted) return ghost.assisted ? words.youUnaided : words.theyUnaided(name);
  // The lead is between the times as they are shown, in hundredths, so that the figures add up.
  const shown = (ms: number) => Number((ms / 1000).toFixed(2));
  const lead = shown(ghost.ms) - shown(mine.ms);
  if (lead === 0) return words.tie;
  const margin = secondsLabel(Math.abs(lead), language);
  return lead > 0 ? words.youWin(margin) : words.theyWin(name, margin);
}

/** The ghost's result and who won, once a game against one has ended. */
export function ghostEnding(match: Match, language: Language): string | undefined {
  const { ghost } = match.header;
  if (!ghost || match.outcome === 'unfinished') return undefined;
  const theirs = `${ghostName(ghost, language)}: ${challengeResultLabel(ghost, language)}.`;
  return `${theirs} ${verdict(matchResult(match), ghost, language)}`;
}

/** One of the two bars of a race against a ghost. */
export interface PaceLane {
  readonly name: string;
  readonly share: number;
}

/** Gives a function that tells how far the player and the ghost have come by now. */
export function followPace(match: Match, ghost: Ghost): (language: Language) => [PaceLane, PaceLane] {
  const start = clearedShare(matchAt(match.record, 0).position());
  return (language) => [
    { name: challengeWords[language].you, share: clearedShare(match.position()) },
    { name: ghostName(ghost, language), share: ghostShare(ghost, match.ms, start) },
  ];
}
