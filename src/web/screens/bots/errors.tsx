import { DEFAULT_TIMEOUT_MS } from '../../../arena/arena-run.ts';
import type { CodeError } from '../../../arena/browser/sandboxed-bot.ts';
import type { Problem } from '../../../core/error.ts';
import { explain } from '../../../text/explain.ts';
import type { Language } from '../../../text/language.ts';
import { botWords } from '../../../text/web/bots.ts';
import { Button } from '../../parts/buttons.tsx';
import { language } from '../../preferences.ts';

export function codeErrorText(error: CodeError, spoken: Language): string {
  const words = botWords[spoken];
  if (error.kind === 'thrown') return error.message;
  return {
    unclosed: words.unclosed,
    python: words.python,
    module: words.module,
    'no-play': words.noPlay,
    endless: words.endless(DEFAULT_TIMEOUT_MS / 1000),
  }[error.kind];
}

/** The command line's advice, on flushing and standard error, does not fit a function. */
export function faultText(problem: Problem, spoken: Language): string {
  const words = botWords[spoken];
  if (problem.code === 'bot-timed-out') return words.endless(problem.ms / 1000);
  if (problem.code !== 'bot-unreadable') return explain(problem, spoken);
  if (problem.answer === 'undefined') return words.noAnswer;
  const cause = problem.answer.includes('${') ? words.needsBackticks : explain(problem.cause, spoken);
  return words.notAnAction(problem.answer, cause);
}

export const errorLine = (error: CodeError | undefined) =>
  error && 'line' in error ? error.line : undefined;

/** What went wrong, with a way to its line if it has one. */
export function ErrorNote({
  lines,
  line,
  goToLine,
}: {
  lines: readonly string[];
  line?: number;
  goToLine(): void;
}) {
  return (
    <div class="warning bot-error">
      <div>
        {lines.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {line && <Button label={botWords[language.value].line(line)} onClick={goToLine} />}
    </div>
  );
}
