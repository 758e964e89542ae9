import './proof-steps.css';
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Walkthrough } from '../../app/walkthrough.ts';
import type { ExplanationStep } from '../../text/explanation.ts';
import { walkthroughWords } from '../../text/walkthrough.ts';
import { markColour } from '../games/mines/explained.ts';
import { useKeys } from '../keys.ts';
import { announce, showError } from '../messages.ts';
import { language } from '../preferences.ts';
import { IconButton } from './buttons.tsx';
import { useLoaded } from './use-loaded.ts';

interface ProofStepsProps {
  /** Give its step to the board's scene as `explained`, so that the board shows the same marks. */
  readonly walkthrough: Walkthrough;
  /** For a screen that names the pattern itself. */
  readonly hidesPattern?: boolean;
}

/** An explanation, one step at a time. It is as tall as its longest step, so its buttons keep their place. */
export function ProofSteps({ walkthrough, hidesPattern }: ProofStepsProps) {
  const words = walkthroughWords[language.value];
  const { steps, pattern } = walkthrough.explanation;
  const index = walkthrough.index.value;
  const turn = (by: number) => () => {
    walkthrough.goTo(walkthrough.index.peek() + by);
    announce(walkthrough.step.peek().spoken[language.peek()]);
  };
  const proof = useRef<HTMLDivElement>(null);
  useKeys({ '[': turn(-1), ']': turn(1) }, false, proof);
  const named = hidesPattern ? undefined : pattern;
  return (
    <div ref={proof} class="proof">
      <div class="proof-text">
        {steps.map((step, i) => (
          <p data-shown={i === index}>
            <StepText step={step} />
          </p>
        ))}
      </div>
      {(named || steps.length > 1) && (
        <div class="proof-controls">
          {named && <PatternLink name={named.name} title={named.title[language.value]} />}
          {steps.length > 1 && (
            <div class="proof-pager">
              <IconButton icon="previous" label={words.previous} off={index === 0} onClick={turn(-1)} />
              <span aria-hidden="true">
                {index + 1}/{steps.length}
              </span>
              <span class="unseen">{words.step(index + 1, steps.length)}</span>
              <IconButton icon="next" label={words.next} off={index === steps.length - 1} onClick={turn(1)} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}

/** Marks for the eye, and coordinates for a screen reader. A mark keeps its punctuation on its line. */
export function StepText({ step }: { step: ExplanationStep }) {
  const parts = step.text[language.value];
  const punctuation = (part: unknown) => (typeof part === 'string' && /^[.,;:?]/.test(part) ? part[0] : '');
  return (
    <>
      <span aria-hidden="true">
        {parts.map((part, i) =>
          typeof part === 'string' ? (
            part.slice(punctuation(part).length)
          ) : (
            <span class="unbroken">
              <b class="mark" data-role={part.role} style={{ '--mark': `var(--${markColour(part)})` }}>
                {part.role !== 'move' ? part.label : part.label === '✓' ? <TickIcon /> : '×'}
              </b>
              {punctuation(parts.at(i + 1))}
            </span>
          ),
        )}
      </span>
      <span class="unseen">{step.spoken[language.value]}</span>
    </>
  );
}

/** The font has no tick. */
export function TickIcon() {
  return (
    <svg viewBox="0 0 12 12" aria-hidden="true">
      <path d="M2 6.5 5 9.5 10 3" />
    </svg>
  );
}

/** A pattern's name. Its page opens over the screen, so that a game, a lesson or a review stays as it is. */
export function PatternLink({ name, title }: { name: string; title: string }) {
  const isOpen = useSignal(false);
  const close = () => {
    isOpen.value = false;
  };
  const { value: PatternDialog } = useLoaded(async () => {
    if (!isOpen.value) return undefined;
    try {
      return (await import('../screens/patterns/pattern-page.tsx')).PatternDialog;
    } catch (error) {
      close();
      showError(error);
      return undefined;
    }
  }, [isOpen.value]);
  const open = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    isOpen.value = true;
  };
  return (
    <>
      <a class="pattern-link" href={`#/patterns/${name}`} aria-haspopup="dialog" onClick={open}>
        {walkthroughWords[language.value].pattern(title)}
      </a>
      {PatternDialog && <PatternDialog name={name} onClose={close} />}
    </>
  );
}
