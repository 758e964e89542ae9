import type { Task } from '../../app/task.ts';
import { clockFace } from '../../text/language.ts';
import { screenWords } from '../../text/screen.ts';
import type { App } from './app.ts';
import type { StyledLine } from './text.ts';
import { span } from './text.ts';
import { ACCENT, DIM } from './theme.ts';

/** Work that ends sooner than this shows no progress, which would only flicker. */
const QUIET_MS = 150;
const STEP_MS = 120;
const DOTS = ['●··', '·●·', '··●', '·●·'];

/** A line that shows a task going on, once it has taken long enough. Call it while drawing. */
export function progressLine(app: App, task: Task, label: string): StyledLine | undefined {
  const startedAt = task.startedAt.value;
  if (startedAt === undefined) return undefined;
  const ms = performance.now() - startedAt;
  app.redrawIn(STEP_MS);
  if (ms < QUIET_MS) return undefined;
  return [
    span(`${DOTS[Math.floor(ms / STEP_MS) % DOTS.length]} `, ACCENT),
    span(`${label} `),
    span(`${clockFace(ms)}  ${screenWords[app.language].cancelHint}`, DIM),
  ];
}
