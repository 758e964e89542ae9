import type { PatternName } from '../../games/mines/patterns/catalogue.ts';
import type { MinesPosition } from '../../games/mines/position.ts';
import type { BoardStatistics } from '../../games/mines/review/board-statistics.ts';
import type { MinesMove, MinesReview } from '../../games/mines/review/review.ts';
import type { BoardSize } from '../../games/mines/settings.ts';
import { type Explanation, plainStep } from '../explanation.ts';
import type { Figure } from '../language.ts';
import { at, bilingual, decimal, type Language, percent, rateLabel } from '../language.ts';
import type { ReviewWords } from '../review-words.ts';
import { explainProof, namedPattern, proofLines } from './proof.ts';
import { minesReviewPhrases } from './review-phrases.ts';
import { cellItems, StepWriter } from './step-writer.ts';
import { minesFigures } from './words.ts';

const isChord = ({ action }: MinesMove) => action.startsWith('chord');

function verdict(review: MinesReview, language: Language, hidesAnswer: boolean): string {
  const say = minesReviewPhrases[language];
  const { outcome, moves, guesses, survival } = review;
  const last = moves.at(-1);
  // Only a race goes on after a mine.
  const hits = moves.filter(({ exploded }) => exploded).length;
  if (hits > 0 && outcome !== 'lost') return say.racedThrough(outcome === 'won', hits);
  if (last?.exploded)
    return lossVerdict(last, language, hidesAnswer) + (review.mineMayBeAdded ? ` ${say.mineMayBeAdded}` : '');
  const won = outcome === 'won';
  if (guesses === 0) {
    if (won) return say.wonBySkill;
    return moves.some(({ action }) => !action.startsWith('flag')) ? say.safeSoFar : say.nothingOpened;
  }
  const needless = moves.filter(({ grade }) => grade === 'needless-guess').length;
  return say.survived(won, guesses, percent(survival, language), Math.min(needless, guesses));
}

function lossVerdict(move: MinesMove, language: Language, hidesAnswer: boolean): string {
  const say = minesReviewPhrases[language];
  const { grade, risk, wrongFlags, betterCell } = move;
  const cell = at(move.cell);
  if (grade === 'best-guess' || !betterCell)
    return risk === 1 ? say.lostToBlunder(cell) : say.lostToLuck(cell, percent(1 - risk, language));
  const better = hidesAnswer ? say.anotherCell : at(betterCell);
  if (grade === 'poor-guess') return say.lostToPoorGuess(cell, better);
  if (wrongFlags) return say.lostToChord(cell, cellItems(wrongFlags, language).text);
  return grade === 'blunder' ? say.lostToBlunder(cell) : say.lostNeedlessly(cell, better);
}

/** Why the cell played was a mine, and why another was safe. The second leaves out the mines that the first explains. */
function proofs({ cell, betterCell, deductions, mineDeductions }: MinesMove) {
  const shown = mineDeductions?.flatMap(({ mines }) => mines);
  return {
    mine: mineDeductions && { deductions: mineDeductions, cell },
    safe: deductions && { deductions, cell: betterCell, shown },
  };
}

function outcomeLines({ exploded, grade, wrongFlags }: MinesMove, language: Language): string[] {
  const say = minesReviewPhrases[language];
  return [
    ...(exploded && grade !== 'blunder' ? [say.exploded] : []),
    ...(wrongFlags ? [say.trusted(cellItems(wrongFlags, language).text)] : []),
  ];
}

function moveLines(move: MinesMove, before: MinesPosition, language: Language, told: Set<string>): string[] {
  const named = new Set<PatternName>();
  const [mine, safe] = Object.values(proofs(move)).map((proof) =>
    proof ? proofLines(before, proof.deductions, language, { ...proof, told, named }) : [],
  );
  const [judged, ...instead] = gradeLines(move, language);
  return [judged, ...mine, ...instead, ...safe, ...outcomeLines(move, language)];
}

/** A move for a screen: first its grade in words, then the proofs. A forced guess has only the first, and its pattern. */
export function explainMinesMove(move: MinesMove, before: MinesPosition): Explanation | undefined {
  const writer = new StepWriter(before);
  const explained = Object.values(proofs(move)).flatMap((proof) =>
    proof ? [explainProof(before, proof.deductions, proof, writer)] : [],
  );
  const isForced = move.grade === 'best-guess' || move.grade === 'poor-guess';
  if (explained.length === 0 && !isForced) return undefined;
  const summary = (language: Language) =>
    [...gradeLines(move, language), ...outcomeLines(move, language)].join(' ');
  const steps = new Map(explained.flatMap((proof) => proof.steps).map((step) => [step.spoken.en, step]));
  return {
    steps: [plainStep({ en: summary('en'), id: summary('id') }), ...steps.values()],
    pattern: explained.at(0)?.pattern ?? namedPattern(move.fiftyFifty ? '50-50' : 'best-guess'),
  };
}

function gradeLines(move: MinesMove, language: Language): string[] {
  const say = minesReviewPhrases[language];
  const { betterCell, betterRisk = 0 } = move;
  const cell = at(move.cell);
  const subject = isChord(move) ? say.chordAt(cell) : cell;
  const better = at(betterCell ?? move.cell);
  const [risk, otherRisk] = [move.risk, betterRisk].map((chance) => percent(chance, language));
  switch (move.grade) {
    case 'safe':
      return [isChord(move) ? say.safeChord(cell) : say.safe(cell)];
    case 'best-guess':
      return [say.bestGuess(subject, risk)];
    case 'poor-guess':
      if (risk === otherRisk) return [say.sameRiskWasBetter(subject, risk, better)];
      return [
        (betterRisk < move.risk ? say.poorGuess : say.riskierWasBetter)(subject, risk, better, otherRisk),
      ];
    case 'needless-guess':
      return [say.needlessGuess(subject, risk, better)];
    case 'blunder': {
      const instead = betterRisk === 0 ? say.safe(better) : say.wasBest(better, otherRisk);
      return [isChord(move) ? say.blunderChord(cell) : say.blunder(cell), ...(betterCell ? [instead] : [])];
    }
    case 'flag':
      return [say.flag(cell)];
    case 'wrong-flag':
      return [say.wrongFlag(cell)];
    case 'unflag':
      return [say.unflag(cell)];
  }
}

/** The figures of a board that nobody has played, or of one that was. */
export function boardFigures(board: BoardSize & Partial<BoardStatistics>, language: Language): Figure[] {
  const say = minesReviewPhrases[language];
  const figures = [
    [say.board, say.size(board.width, board.height, board.mines)],
    ['3BV', board.bbbv],
    [say.openings, board.openings],
    [say.islands, board.islands],
    ['ZiNi', board.zini],
    [say.humanZini, board.hzini],
  ] as const;
  return figures.filter(([, value]) => value !== undefined).map(([label, value]) => [label, String(value)]);
}

function figures(review: MinesReview, language: Language): Figure[] {
  const say = minesReviewPhrases[language];
  const { bbbv, solvedBbbv, left, right, chord, efficiency, guesses, survival } = review;
  const [size, , ...others] = boardFigures(review, language);
  return [
    size,
    ...minesFigures({ ms: review.seconds * 1000, score: { bbbv, solvedBbbv } }, language),
    [say.clicks, `${left + right + chord} (${say.buttons(left, right, chord)})`],
    ...(efficiency === null ? [] : [[say.efficiency, rateLabel(efficiency)] as const]),
    ...others,
    [say.guesses, String(guesses)],
    ...(guesses === 0 ? [] : [[say.survival, percent(survival, language)] as const]),
  ];
}

function brief({ bbbvPerSecond, guesses, survival, avoidable }: MinesReview, language: Language): string {
  const say = minesReviewPhrases[language];
  return [
    avoidable !== undefined && (avoidable ? say.avoidable : say.badLuck),
    bbbvPerSecond !== null && `${decimal(bbbvPerSecond, 2, language)} 3BV/s`,
    guesses > 0 && say.briefGuesses(guesses, percent(survival, language, 0)),
  ]
    .filter(Boolean)
    .join('; ');
}

function wordsIn(language: Language): ReviewWords<MinesReview, MinesPosition> {
  const say = minesReviewPhrases[language];
  return {
    verdict: (review, hidesAnswer = false) => verdict(review, language, hidesAnswer),
    grade: ({ grade }) => say.grades[grade],
    move: (move, before, told = new Set()) => moveLines(move, before, language, told),
    mistake: (kind) => say.mistakes[kind],
    graph: say.graph,
    value: (chance) => percent(chance, language),
    figures: (review) => figures(review, language),
    brief: (review) => brief(review, language),
  };
}

export const minesReviewWords = bilingual(wordsIn('en'), wordsIn('id'));
