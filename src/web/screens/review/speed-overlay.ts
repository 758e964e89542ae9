import { computed, signal } from '@preact/signals';
import type { ReviewSession } from '../../../app/review-session.ts';
import { PointerTrail } from '../../../games/mines/review/pointer-trail.ts';
import type { MinesReview } from '../../../games/mines/review/review.ts';
import { stepFindings } from '../../../games/mines/review/step-findings.ts';
import type { Scene } from '../../board/scene.ts';
import { paintPointer, paintUnusedFlag, paintWastedClick } from './speed-marks.ts';

export const LAYERS = ['pointer', 'wastedClicks', 'unusedFlags'] as const;
export type Layer = (typeof LAYERS)[number];

/** How far back the trail reaches during playback. */
const TRAIL_MS = 700;

/** What a Minesweeper review draws over its board: the pointer, wasted clicks and unused flags. */
export class SpeedOverlay {
  readonly session: ReviewSession;
  readonly review: MinesReview;
  readonly trail: PointerTrail;
  readonly hidden = signal<readonly Layer[]>([]);
  readonly findings = computed(() => stepFindings(this.review, this.session.step.value));

  constructor(session: ReviewSession, review: MinesReview) {
    this.session = session;
    this.review = review;
    this.trail = new PointerTrail(review, session.record.entries);
  }

  toggle(layer: Layer): void {
    const hidden = this.hidden.value;
    this.hidden.value = hidden.includes(layer)
      ? hidden.filter((other) => other !== layer)
      : [...hidden, layer];
  }

  /** `playedMs` is playback's clock. Without it, the trail is the whole way from the move before to this one. */
  over(scene: Scene, playedMs: number | undefined, showsAnswer: boolean): Scene {
    const { moves } = this.review;
    const step = this.session.step.value;
    const { pause, wastedSoFar, unusedCells } = this.findings.value;
    const shows = (layer: Layer) => !this.hidden.value.includes(layer);
    const [from, to] =
      playedMs === undefined
        ? [moves[step - 1]?.ms ?? 0, moves.at(step)?.ms]
        : [playedMs - TRAIL_MS, playedMs];
    const events = to !== undefined && shows('pointer') ? this.trail.between(from, to) : [];
    const wasted = shows('wastedClicks') ? wastedSoFar.filter(({ ms }) => ms <= (playedMs ?? Infinity)) : [];
    const unused = shows('unusedFlags') ? unusedCells : [];
    const nearest = showsAnswer ? pause?.nearestSafe?.cell : undefined;
    return {
      ...scene,
      paint(brush, age) {
        scene.paint(brush, age);
        for (const cell of unused) paintUnusedFlag(brush, cell);
        for (const { cell } of wasted) if (cell) paintWastedClick(brush, cell);
        if (nearest) brush.frame({ x: nearest[0], y: nearest[1] }, 'safe', true);
        paintPointer(brush, events);
      },
    };
  }
}
