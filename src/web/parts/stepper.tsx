import './stepper.css';
import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { playWords } from '../../text/web/play.ts';
import { reviewWebWords } from '../../text/web/review.ts';
import { useKeys } from '../keys.ts';
import { language } from '../preferences.ts';
import { IconButton } from './buttons.tsx';

interface StepperProps {
  /** From 0 to `last`. While `playing` is true, the owner advances it at its own pace. */
  readonly step: Signal<number>;
  readonly last: number;
  readonly playing: Signal<boolean>;
  readonly children?: ComponentChildren;
  /** For the player's own steps, which also pause. */
  goTo(step: number): void;
}

/** Back, play, forward and a slider for a game's moves, with their keys. */
export function Stepper({ step, last, playing, goTo, children }: StepperProps) {
  const words = reviewWebWords[language.value];
  function toggle(): void {
    if (!playing.value && step.value >= last) step.value = 0;
    playing.value = !playing.value;
  }
  function seek(to: number): void {
    playing.value = false;
    goTo(to);
  }
  const back = () => seek(step.peek() - 1);
  const forward = () => seek(step.peek() + 1);
  useKeys({ arrowleft: back, arrowright: forward, ',': back, '.': forward }, true);
  useKeys({ p: toggle, ' ': toggle });

  return (
    <div class="playback">
      <IconButton icon="previous" label={words.previous} off={step.value === 0} onClick={back} />
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? playWords[language.value].pause : words.play}
        onClick={toggle}
      />
      <IconButton icon="next" label={words.next} off={step.value >= last} onClick={forward} />
      <input
        type="range"
        min={0}
        max={last}
        value={step.value}
        aria-label={words.scrubber}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      {children}
    </div>
  );
}
