import { isFlagged } from '../../games/mines/cells.ts';
import type { Deduction, MinesHint } from '../../games/mines/hint/types.ts';
import type { FieldPosition } from '../../games/mines/position.ts';
import type { Explanation, ExplanationStep, Mark } from '../explanation.ts';
import { at, type Language, percent } from '../language.ts';
import type { Sentence } from './argument.ts';
import { minesHintWords } from './hint-words.ts';
import { explainProof, namedPattern, proofLines } from './proof.ts';
import { cellItems, StepWriter } from './step-writer.ts';

type Guess = Extract<MinesHint, { kind: 'guess' }>;

export function minesHintLines(
  position: FieldPosition,
  hint: MinesHint,
  language: Language,
  level: number,
): string[] {
  const say = minesHintWords[language];
  const spoken = (sentence: Sentence) => new StepWriter(position).step(sentence).spoken[language];
  if (hint.kind === 'done') return [say.done];
  const cell = at(hint.cell);
  const unflag = isFlagged(position, hint.cell) ? [say.guessFlagged] : [];
  if (hint.kind === 'first-click')
    return level < 3 ? [level < 2 ? say.firstClick : say.startAnywhere] : [say.startAt(cell), ...unflag];
  if (hint.kind === 'guess')
    return [...guessSentences(hint, level).map(spoken), ...(level < 3 ? [] : unflag)];
  if (level < 2) return [say.safeExists];
  const last = hint.deductions[hint.deductions.length - 1];
  if (level < 3) return lookSentences(position, last).map(spoken);

  const flagged = last.safe.filter((safe) => isFlagged(position, safe));
  const reasons = proofLines(position, hint.deductions, language, hint);
  if (unflag.length > 0) return [say.wrongFlag(cell), ...reasons];
  return [
    say.open(cell),
    ...reasons,
    ...(flagged.length > 0 ? [say.wrongFlags(cellItems(flagged, language))] : []),
  ];
}

/** A hint for a screen, if it points at cells. The move stays marked through all the steps of its proof. */
export function explainMinesHint(
  position: FieldPosition,
  hint: MinesHint,
  level: number,
): Explanation | undefined {
  if (level < 2 || hint.kind === 'done' || hint.kind === 'first-click') return undefined;
  const writer = new StepWriter(position);
  const together = (sentences: readonly Sentence[]) =>
    writer.step((name) => sentences.map((sentence) => sentence(name)).join(' '));
  const wrongFlag = isFlagged(position, hint.cell);
  if (hint.kind === 'guess') {
    const sentences = guessSentences(hint, level);
    if (level < 3) return { steps: [together(sentences)] };
    const unflag: Sentence[] = wrongFlag ? [(name) => minesHintWords[name.language].guessFlagged] : [];
    const [forced, best, ...why] = sentences;
    return {
      steps: [together([forced, best, ...unflag]), ...why.map((sentence) => writer.step(sentence))],
      pattern: namedPattern(hint.fiftyFifty ? '50-50' : 'best-guess'),
    };
  }
  if (level < 3)
    return { steps: [together(lookSentences(position, hint.deductions[hint.deductions.length - 1]))] };
  const move = writer.step((name) =>
    minesHintWords[name.language][wrongFlag ? 'wrongFlag' : 'open'](name.move('move', hint.cell)),
  );
  const { steps, pattern } = explainProof(position, hint.deductions, hint, writer);
  return {
    steps: steps.map((step, i) =>
      i === 0 ? join(move, step) : { ...step, marks: [...move.marks, ...step.marks] },
    ),
    pattern,
  };
}

/** The move, then the first step of its proof. */
function join(first: ExplanationStep, second: ExplanationStep): ExplanationStep {
  const [move] = first.marks;
  const [[moveX, moveY]] = move.cells;
  // A group that holds the move would hide the tick that the sentence names, so that cell shows both.
  const group = second.marks.findLast(({ cells }) => cells.some(([x, y]) => x === moveX && y === moveY));
  const ticked: Mark[] = group?.role === 'group' ? [{ ...group, role: 'safe', cells: move.cells }] : [];
  return {
    text: { en: [...first.text.en, ' ', ...second.text.en], id: [...first.text.id, ' ', ...second.text.id] },
    spoken: { en: `${first.spoken.en} ${second.spoken.en}`, id: `${first.spoken.id} ${second.spoken.id}` },
    marks: [move, ...second.marks, ...ticked],
    mines: second.mines,
  };
}

function guessSentences({ exact, clues, cell, risk, fiftyFifty }: Guess, level: number): Sentence[] {
  const forced: Sentence = ({ language }) => minesHintWords[language][exact ? 'mustGuess' : 'mayGuess'];
  const near: Sentence = (name) => {
    const say = minesHintWords[name.language];
    return clues.length > 0 ? say.guessNear(name.numbers(clues)) : say.guessAway;
  };
  if (level < 3) return level < 2 ? [forced] : [forced, near];
  const best: Sentence = (name) =>
    minesHintWords[name.language][exact ? 'guess' : 'guessRoughly'](
      name.move('guess', cell),
      percent(1 - risk, name.language),
    );
  if (!fiftyFifty) return [forced, best];
  const either: Sentence = (name) =>
    minesHintWords[name.language].fiftyFifty(
      name.cells('group', fiftyFifty.either),
      name.cells('group', fiftyFifty.or),
    );
  return [forced, best, either];
}

function lookSentences(position: FieldPosition, { rule, clues, known }: Deduction): Sentence[] {
  const look: Sentence = (name) => {
    const say = minesHintWords[name.language];
    if (rule !== 'mine-count') return (clues.length > 1 ? say.lookTogether : say.lookAt)(name.numbers(clues));
    return clues.length > 0 ? say.lookAtCountWith(name.numbers(clues)) : say.lookAtCount;
  };
  if (rule === 'mine-count' || known.every((mine) => isFlagged(position, mine))) return [look];
  return [look, ({ language }) => minesHintWords[language].findMinesFirst];
}
