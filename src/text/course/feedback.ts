import { type Cell, cellIndex, neighbours } from '../../core/grid.ts';
import type { Slip } from '../../games/mines/course/exercise.ts';
import { reasonForMine } from '../../games/mines/hint/reason.ts';
import type { Deduction } from '../../games/mines/hint/types.ts';
import { classifyCell } from '../../games/mines/patterns/classify.ts';
import { keyDeduction, proofPattern } from '../../games/mines/patterns/recognise.ts';
import type { MinesPosition } from '../../games/mines/position.ts';
import type { Puzzle } from '../../games/mines/puzzles/puzzle.ts';
import { layoutWithMine, type Verdict } from '../../games/mines/puzzles/verdict.ts';
import type { Explanation } from '../explanation.ts';
import { bilingual, percent } from '../language.ts';
import { patternIdeas } from '../mines/pattern-words.ts';
import { explainProof, namedPattern } from '../mines/proof.ts';
import { puzzleWords } from '../mines/puzzles.ts';
import { StepWriter } from '../mines/step-writer.ts';

const words = bilingual(
  {
    look: (numbers: string, question: string) => `look at ${numbers}. ${question}`,
    found: 'Count the flags that it touches. What does that say of its other cells?',
    full: 'Count the covered cells that it touches. Which are mines, and which number next to them is then complete?',
    pair: 'Which cells do they share, and how many mines can those hold?',
    several: 'What does each allow or force in the cells that they share?',
    count: 'How many mines do they need, and how many are left?',
    chances: (idea: string) => `${idea} Covered cells show their chance of a mine, in %.`,
    onlyCount: 'Look at the number of mines left.',
    layout: (cell: string) =>
      `the mines shown fit every number, and ${cell} is one of them. Open only what you can prove safe.`,
    unsure: (cell: string) => `no number proves yet that ${cell} is a mine. Flag only what you are sure of.`,
    poor: (cell: string, risk: string) => `${cell}, at ${risk} risk, wins less often than another.`,
  },
  {
    look: (numbers, question) => `perhatikan ${numbers}. ${question}`,
    found: 'Hitung bendera yang disentuhnya. Apa artinya bagi petak lainnya?',
    full: 'Hitung petak tertutup yang disentuhnya. Mana yang ranjau, dan angka mana di dekatnya yang jadi lengkap?',
    pair: 'Petak mana yang disentuh keduanya, dan berapa ranjau yang muat di sana?',
    several: 'Berapa ranjau paling banyak dan paling sedikit di petak yang disentuh bersama?',
    count: 'Berapa ranjau yang dibutuhkan, dan berapa yang tersisa?',
    chances: (idea) => `${idea} Angka di petak tertutup: peluang ranjau (%).`,
    onlyCount: 'Perhatikan sisa ranjaunya.',
    layout: (cell) =>
      `susunan ini cocok dengan semua angka, dan ada ranjau di ${cell}. Buka hanya yang terbukti aman.`,
    unsure: (cell) =>
      `belum ada angka yang membuktikan bahwa ${cell} berisi ranjau. Tandai hanya yang sudah pasti.`,
    poor: (cell, risk) => `${cell}, dengan risiko ${risk}, lebih jarang menang daripada petak lain.`,
  },
);

/** Where to look, and what to ask there. It gives no cell away. `deductions` leave out what is flagged. */
export function whereToLook(position: MinesPosition, deductions: readonly Deduction[]): Explanation {
  const key = keyDeduction(deductions);
  const { rule, clues, mines } = key.rule === 'one-number' ? deductions[0] : key;
  const step = new StepWriter(position).step((name) => {
    const say = words[name.language];
    const questions = {
      'one-number': mines.length > 0 ? say.full : say.found,
      'two-numbers': say.pair,
      numbers: say.several,
      'mine-count': say.count,
    };
    return clues.length > 0 ? say.look(name.numbers(clues), questions[rule]) : say.onlyCount;
  });
  const pattern = rule === 'one-number' ? undefined : namedPattern(proofPattern(position, deductions));
  return { steps: [step], pattern };
}

export function guessIdea({ position, pattern }: Puzzle): Explanation {
  return {
    steps: [
      new StepWriter(position).step(({ language }) =>
        words[language].chances(patternIdeas[language][pattern]),
      ),
    ],
  };
}

/** A proof. One number's patterns go unnamed, since a newcomer has enough to read. */
export function explainMove(
  position: MinesPosition,
  deductions: readonly Deduction[],
  cell?: Cell,
): Explanation {
  const { steps, pattern } = explainProof(position, deductions, { cell });
  return { steps, pattern: keyDeduction(deductions).rule === 'one-number' ? undefined : pattern };
}

/** Why a puzzle's answer is right. */
export function explainAnswer({ position, winChance }: Puzzle, verdict: Verdict): Explanation {
  const { deductions, answer, probability } = verdict;
  if (winChance === undefined) return explainMove(position, deductions, answer);
  const step = new StepWriter(position).step(({ language, move }) =>
    puzzleWords[language].bestGuess(
      percent(probability[cellIndex(position, answer)], language, 0),
      percent(winChance, language, 0),
      move('guess', answer),
    ),
  );
  return { steps: [step] };
}

/** Why a move was not played: what one number says against it, or else a layout in which it fails. A longer proof may not have been taught yet. */
export function explainSlip(
  position: MinesPosition,
  { verb, cell, risk }: Slip,
  isGuess: boolean,
): Explanation {
  const proof =
    risk === 1
      ? reasonForMine(position, cellIndex(position, cell))
      : classifyCell(position, cell)?.deductions;
  if (proof?.every(({ rule }) => rule === 'one-number'))
    return { steps: explainProof(position, proof, { cell }).steps };
  const writer = new StepWriter(position);
  if (verb === 'flag' || (isGuess && risk < 1)) {
    const step = writer.step(({ language, cells }) => {
      const { text } = cells('group', [cell]);
      return verb === 'flag'
        ? words[language].unsure(text)
        : words[language].poor(text, percent(risk, language, 0));
    });
    return { steps: [step] };
  }
  const marks = position.rows.join('');
  const touchesNumber = (mine: Cell) =>
    neighbours(position, cellIndex(position, mine)).some((other) => /\d/.test(marks[other]));
  const mines = layoutWithMine(position, cell).filter(
    (mine) => touchesNumber(mine) || `${mine}` === `${cell}`,
  );
  return {
    steps: [writer.step(({ language, cells }) => words[language].layout(cells('mine', [cell]).text), mines)],
  };
}
