import { cellAt } from '../../core/grid.ts';
import { minesHint } from '../../games/mines/hint/hint.ts';
import type { CataloguePattern } from '../../games/mines/patterns/catalogue.ts';
import { analyse } from '../../games/mines/solver/analyse.ts';
import type { Explanation, ExplanationStep } from '../explanation.ts';
import { percent } from '../language.ts';
import { explainMinesHint } from './hint.ts';
import { patternWords } from './pattern-words.ts';
import { explainProof } from './proof.ts';
import { StepWriter } from './step-writer.ts';

/** The proof of a pattern's example: what the coach says of that position. */
export function explainPattern({ name, position }: CataloguePattern): Explanation {
  const hint = minesHint(position);
  if (hint.kind === 'safe') return explainProof(position, hint.deductions);
  const explanation = explainMinesHint(position, hint, 3);
  if (!explanation) throw new Error(`The example of ${name} has nothing to explain`);
  if (name !== 'best-guess') return explanation;

  const risks = analyse(position).probability;
  const least = Math.min(...risks.filter((risk) => risk > 0));
  const safest = cellAt(position, risks.indexOf(least));
  const step = new StepWriter(position).step((namer) =>
    patternWords[namer.language].safest(
      namer.cells('group', [safest]).text,
      percent(1 - least, namer.language),
    ),
  );
  const [first] = explanation.steps;
  return { ...explanation, steps: [first, { ...step, marks: [...first.marks, ...step.marks] }] };
}

/** A whole explanation in one picture: its numbers and what it settles, without letters. */
export function summaryStep({ steps }: Explanation): ExplanationStep {
  const marks = steps.flatMap((step) => step.marks).filter(({ role }) => role !== 'group');
  return { ...steps[0], marks: marks.map((mark) => (mark.role === 'guess' ? mark : { ...mark, label: '' })) };
}
