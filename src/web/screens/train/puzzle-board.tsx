import './puzzle.css';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Walkthrough } from '../../../app/walkthrough.ts';
import { formatAction } from '../../../core/action.ts';
import type { Point } from '../../../core/grid.ts';
import { restingCell } from '../../../games/mines/puzzles/marks.ts';
import type { Puzzle } from '../../../games/mines/puzzles/puzzle.ts';
import type { PuzzleSession } from '../../../games/mines/puzzles/session.ts';
import type { Verdict } from '../../../games/mines/puzzles/verdict.ts';
import { explain } from '../../../text/explain.ts';
import type { ExplanationStep } from '../../../text/explanation.ts';
import { patternTitles } from '../../../text/mines/pattern-titles.ts';
import { explainProof } from '../../../text/mines/proof.ts';
import { puzzleWords, verdictLines } from '../../../text/mines/puzzles.ts';
import { BoardView } from '../../board/board-view.tsx';
import type { BoardInput } from '../../board/pointer.ts';
import type { Tool } from '../../games/mines/input.ts';
import { announce } from '../../messages.ts';
import { PatternLink } from '../../parts/proof-steps.tsx';
import { language } from '../../preferences.ts';
import { puzzleScene } from './puzzle-scene.ts';

interface PuzzleBoardProps {
  readonly session: PuzzleSession;
  /** What a tap does. Without it a tap opens, and a hold or a right click flags. */
  readonly tool?: Signal<Tool>;
  /** A step of a proof, to show in place of the verdict. */
  readonly explained?: ExplanationStep;
  /** Enter or Space on the board, once the puzzle is answered. */
  onDone?(): void;
}

/** A puzzle's board, for the `board` area of a `.game-layout`. */
export function PuzzleBoard({ session, tool, explained, onDone }: PuzzleBoardProps) {
  const cursor = useSignal<Point>({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const [x, y] = restingCell(session.puzzle);
    cursor.value = { x, y };
  }, [session]);

  function play(verb: 'open' | 'flag', at: Point, quiet: boolean): boolean {
    if (session.verdict.peek()) return false;
    const refusal = session.play(formatAction({ verb, at }));
    if (refusal && !quiet) announce(explain(refusal, language.peek()));
    else if (!refusal && verb === 'flag')
      announce(puzzleScene(session, language.peek()).describe(at.x, at.y));
    return !refusal;
  }
  const input: BoardInput = {
    choose(cell, by) {
      if (!session.verdict.peek()) play(tool?.peek() === 'flag' ? 'flag' : 'open', cell, by !== 'key');
      else if (by === 'key') onDone?.();
    },
    mark: (cell) => play('flag', cell, true),
    // The second tap of a double tap must not answer the next puzzle.
    meaning: () => session.puzzle.position.rows.join(),
    keys: { f: (cell) => play('flag', cell, false) },
  };
  const scene = puzzleScene(session, language.value, explained);
  return (
    <BoardView
      scene={scene}
      input={input}
      cursor={cursor}
      wholeFor={session.verdict.value ?? session}
      help={puzzleWords[language.value].boardHelp}
    />
  );
}

/** The proof of an answered puzzle, for `ProofSteps`. Undefined before the verdict, and for a guess. */
export function useProof(session: PuzzleSession): Walkthrough | undefined {
  const verdict = session.verdict.value;
  return useMemo(() => {
    if (!verdict?.deductions.length) return undefined;
    return new Walkthrough(
      explainProof(session.puzzle.position, verdict.deductions, { cell: verdict.answer }),
    );
  }, [verdict]);
}

export function VerdictCard({
  puzzle,
  verdict,
  children,
}: {
  puzzle: Puzzle;
  verdict: Verdict;
  children?: ComponentChildren;
}) {
  const words = puzzleWords[language.value];
  return (
    <section class="card verdict" data-kind={verdict.kind} aria-labelledby="verdict">
      <h2 id="verdict">{words.headings[verdict.kind]}</h2>
      <p>{verdictLines(puzzle, verdict, language.value).join(' ')}</p>
      <div class="puzzle-about">
        <PatternLink name={puzzle.pattern} title={patternTitles[language.value][puzzle.pattern]} />
        {children || <p class="muted">{words.rated(puzzle.rating)}</p>}
      </div>
    </section>
  );
}

/** A verdict for a screen reader, with coordinates. */
export function spokenVerdict(puzzle: Puzzle, verdict: Verdict): string[] {
  const heading = puzzleWords[language.peek()].headings[verdict.kind];
  return [`${heading}.`, ...verdictLines(puzzle, verdict, language.peek(), true)];
}
