import { batch, type Signal, useComputed, useSignal } from '@preact/signals';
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

/** The game's clock where playback last was. It holds only for as long as `step` is the one on show. */
export type PlayedTime = { readonly step: number; readonly ms: number } | undefined;

export const playedMs = (time: PlayedTime, step: number) => (time?.step === step ? time.ms : undefined);

interface PlaybackControlsProps {
  readonly review: Review;
  /** The move that comes next. Playback changes it silently; `goTo` is for the player's own steps. */
  readonly step: Signal<number>;
  readonly time: Signal<PlayedTime>;
  readonly children?: ComponentChildren;
  goTo(step: number): void;
}

export function PlaybackControls({ review: { moves }, step, time, goTo, children }: PlaybackControlsProps) {
  const words = reviewWebWords[language.value];
  const playing = useSignal(false);
  const speed = useSignal(0);
  const msAt = (at: number) => moves[at - 1]?.ms ?? 0;

  const face = useComputed(() => clockFace(playedMs(time.value, step.value) ?? msAt(step.value)));

  // Each frame shows the moves that the game's own clock has reached, so playback never drifts.
  useEffect(() => {
    if (!playing.value) return undefined;
    let [shown, before] = [step.peek(), performance.now()];
    let ms = playedMs(time.peek(), shown) ?? msAt(shown);
    let frame = requestAnimationFrame(function tick() {
      if (step.peek() !== shown) [shown, ms] = [step.peek(), msAt(step.peek())];
      ms += (performance.now() - before) * SPEEDS[speed.peek()];
      before = performance.now();
      batch(() => {
        if (moves[shown]?.ms <= ms) step.value = ++shown;
        // The pointer must not run ahead of a board that shows one move a frame.
        time.value = shown < moves.length ? { step: shown, ms: Math.min(ms, moves[shown].ms) } : undefined;
      });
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
        {face} / {clockFace(msAt(moves.length))}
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
