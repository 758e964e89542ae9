import './patterns.css';
import { createPortal } from 'preact';
import { useMemo } from 'preact/hooks';
import { Walkthrough } from '../../../app/walkthrough.ts';
import { type CataloguePattern, findPattern } from '../../../games/mines/patterns/catalogue.ts';
import type { ExplanationStep } from '../../../text/explanation.ts';
import { explainPattern } from '../../../text/mines/pattern-page.ts';
import { patternTitles } from '../../../text/mines/pattern-titles.ts';
import { patternIdeas, patternWords } from '../../../text/mines/pattern-words.ts';
import { BoardPicture } from '../../board/board-view.tsx';
import { minesScene } from '../../games/mines/scene.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { ProofSteps } from '../../parts/proof-steps.tsx';
import { language } from '../../preferences.ts';
import { route } from '../../router.ts';

export function PatternPicture({ pattern, step }: { pattern: CataloguePattern; step: ExplanationStep }) {
  const state = { position: pattern.position, outcome: 'unfinished', explained: step } as const;
  return <BoardPicture scene={minesScene(state, language.value)} />;
}

/**
 * A pattern's idea, its example with the proof step by step, and the way to practise it. Over that very
 * practice a link would do nothing, so `onLeave` takes its place.
 */
export function PatternBody({ pattern, onLeave }: { pattern: CataloguePattern; onLeave?(): void }) {
  const words = patternWords[language.value];
  const { name, tier, position } = pattern;
  const practice = `train/pattern/${name}`;
  const walkthrough = useMemo(() => new Walkthrough(explainPattern(pattern)), [pattern]);
  const names: Record<string, string> = { '?': words.covered, F: words.flagged };
  const rows = position.rows.map((row) => [...row].map((mark) => names[mark] ?? mark).join(', ')).join('; ');
  return (
    <div class="pattern">
      <p class="pattern-idea">{patternIdeas[language.value][name]}</p>
      <figure class="pattern-picture">
        <div role="img" aria-label={words.picture(rows)}>
          <PatternPicture pattern={pattern} step={walkthrough.step.value} />
        </div>
        {(tier === 'mine-count' || tier === 'guessing') && (
          <figcaption>{words.mines(position.mines)}</figcaption>
        )}
      </figure>
      <section class="card pattern-proof" aria-label={words.why}>
        <ProofSteps walkthrough={walkthrough} hidesPattern />
      </section>
      <div class="actions">
        {onLeave && route.value.join('/') === practice ? (
          <Button kind="primary" icon="play" label={words.practise} onClick={onLeave} />
        ) : (
          <Link to={practice} kind="primary" icon="play" label={words.practise} />
        )}
        <Link to="patterns" label={words.all} />
      </div>
    </div>
  );
}

export function PatternDialog({ name, onClose }: { name: string; onClose(): void }) {
  const pattern = findPattern(name);
  if (!pattern) return null;
  // Outside the card that names it, whose styles are for a small space.
  return createPortal(
    <Dialog title={patternTitles[language.value][pattern.name]} onClose={onClose}>
      <PatternBody pattern={pattern} onLeave={onClose} />
    </Dialog>,
    document.body,
  );
}
