import { computed, signal } from '@preact/signals-core';
import { clamp } from '../core/grid.ts';
import type { Explanation } from '../text/explanation.ts';

/** An explanation being read a step at a time. A board draws `step` when it is the view state's `explained`. */
export class Walkthrough {
  readonly explanation: Explanation;
  readonly index = signal(0);
  readonly step = computed(() => this.explanation.steps[this.index.value]);

  constructor(explanation: Explanation) {
    this.explanation = explanation;
  }

  get length(): number {
    return this.explanation.steps.length;
  }

  goTo(index: number): void {
    this.index.value = clamp(index, 0, this.length - 1);
  }

  /** For a single key: after the last step comes the first. */
  advance(): void {
    this.index.value = (this.index.peek() + 1) % this.length;
  }
}
