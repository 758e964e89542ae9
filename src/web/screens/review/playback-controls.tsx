import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Review } from '../../../core/coach.ts';
import { clockFace } from '../../../text/language.ts';
import { playWords } from '../../../text/web/play.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { useKeys } from '../../keys.ts';
import { Button, IconButton } from '../../parts/buttons.tsx';
import { language } from '../../preferences.ts';

const SPEEDS = [1, 2, 4];

interface PlaybackControlsProps {
  readonly review: Review;
  /** The move that comes next. Playback changes it silently; `goTo` is for the player's own steps. */
  readonly step: Signal<number>;
  readonly children?: ComponentChildren;
  goTo(step: number): void;
}

export function PlaybackControls({ review: { moves }, step, goTo, children }: PlaybackControlsProps) {
  const words = reviewWebWords[language.value];
  const playing = useSignal(false);
  const speed = useSignal(0);
  const msAt = (at: number) => moves[at - 1]?.ms ?? 0;

  // Each frame shows the moves that the game's own clock has reached, so playback never drifts.
  useEffect(() => {
    if (!playing.value) return undefined;
    let [shown, ms, before] = [step.peek(), msAt(step.peek()), performance.now()];
    let frame = requestAnimationFrame(function tick() {
      if (step.peek() !== shown) [shown, ms] = [step.peek(), msAt(step.peek())];
      ms += (performance.now() - before) * SPEEDS[speed.peek()];
      before = performance.now();
      if (moves[shown]?.ms <= ms) step.value = ++shown;
      if (shown < moves.length) frame = requestAnimationFrame(tick);
      else playing.value = false;
    });
    return () => cancelAnimationFrame(frame);
  }, [playing.value]);

  function toggle(): void {
    if (!playing.value && step.value === moves.length) step.value = 0;
    playing.value = !playing.value;
  }
  function seek(to: number): void {
    playing.value = false;
    goTo(to);
  }
  useKeys(
    {
      arrowleft: () => seek(step.peek() - 1),
      arrowright: () => seek(step.peek() + 1),
      ',': () => seek(step.peek() - 1),
      '.': () => seek(step.peek() + 1),
    },
    true,
  );
  useKeys({ p: toggle, ' ': toggle });

  return (
    <div class="playback">
      <IconButton
        icon="previous"
        label={words.previous}
        off={step.value === 0}
        onClick={() => seek(step.value - 1)}
      />
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? playWords[language.value].pause : words.play}
        onClick={toggle}
      />
      <IconButton
        icon="next"
        label={words.next}
        off={step.value === moves.length}
        onClick={() => seek(step.value + 1)}
      />
      <input
        type="range"
        min={0}
        max={moves.length}
        value={step.value}
        aria-label={words.scrubber}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="clock">
        {clockFace(msAt(step.value))} / {clockFace(msAt(moves.length))}
      </span>
      <Button
        kind="quiet"
        label={`${SPEEDS[speed.value]}×`}
        onClick={() => {
          speed.value = (speed.value + 1) % SPEEDS.length;
        }}
      >
        <span class="unseen">{words.speed}</span>
      </Button>
      {children}
    </div>
  );
}
