import { type Signal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { playWords } from '../../../text/web/play.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { useKeys } from '../../keys.ts';
import { IconButton } from '../../parts/buttons.tsx';
import { language } from '../../preferences.ts';

const MS_PER_MOVE = 400;

interface StepperProps {
  /** Playing changes it silently; `goTo` is for the student's own steps. */
  readonly step: Signal<number>;
  readonly last: number;
  goTo(step: number): void;
}

/** Steps through a bot's game. Unlike a person's in the review, it has no clock to follow. */
export function Stepper({ step, last, goTo }: StepperProps) {
  const words = reviewWebWords[language.value];
  const playing = useSignal(false);
  useEffect(() => {
    if (!playing.value) return undefined;
    const timer = setInterval(() => {
      step.value = Math.min(step.peek() + 1, last);
      playing.value = step.peek() < last;
    }, MS_PER_MOVE);
    return () => clearInterval(timer);
  }, [playing.value, last]);

  function toggle(): void {
    if (!playing.value && step.value >= last) step.value = 0;
    playing.value = !playing.value;
  }
  function seek(to: number): void {
    playing.value = false;
    goTo(to);
  }
  const [back, forward] = [-1, 1].map((change) => () => seek(step.peek() + change));
  useKeys({ arrowleft: back, arrowright: forward }, true);

  return (
    <div class="stepper">
      <IconButton icon="previous" label={words.previous} off={step.value === 0} onClick={back} />
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? playWords[language.value].pause : words.play}
        onClick={toggle}
      />
      <IconButton icon="next" label={words.next} off={step.value >= last} onClick={forward} />
      <input
        type="range"
        max={last}
        value={step.value}
        aria-label={words.scrubber}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
