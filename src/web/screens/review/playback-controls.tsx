import { batch, type Signal, useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Review } from '../../../core/coach.ts';
import { clockFace } from '../../../text/language.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { Button } from '../../parts/buttons.tsx';
import { Stepper } from '../../parts/stepper.tsx';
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

  return (
    <Stepper step={step} last={moves.length} playing={playing} goTo={goTo}>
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
    </Stepper>
  );
}
