import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { LessonRun, LessonView } from '../../../app/training/lesson-run.ts';
import { formatAction } from '../../../core/action.ts';
import type { Problem } from '../../../core/error.ts';
import type { Point } from '../../../core/grid.ts';
import { MouseButtons } from '../../../games/mines/mouse-buttons.ts';
import { isCovered } from '../../../games/mines/position.ts';
import { restingCell } from '../../../games/mines/puzzles/marks.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { BoardView } from '../../board/board-view.tsx';
import type { BoardInput } from '../../board/pointer.ts';
import type { Tool } from '../../games/mines/input.ts';
import { minesScene } from '../../games/mines/scene.ts';
import { language, preferences } from '../../preferences.ts';

interface LessonBoardProps {
  readonly run: LessonRun;
  readonly view: LessonView;
  readonly tool: Signal<Tool>;
  /** Gets why the last move did nothing. */
  readonly refusal: Signal<Problem | undefined>;
  /** Enter or Space, when there is nothing to play. */
  onNext(): void;
}

export function LessonBoard({ run, view, tool, refusal, onNext }: LessonBoardProps) {
  const { position, chances, walkthrough } = view;
  const cursor = useSignal<Point>({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const [x, y] = restingCell(view);
    cursor.value = { x, y };
  }, [run.state.value.index]);
  const input = useMemo(() => lessonInput({ run, tool, refusal, onNext }), [run]);
  const explained = walkthrough?.step.value;
  const scene = minesScene({ position, outcome: 'unfinished', explained, chances }, language.value);
  return (
    <BoardView
      scene={scene}
      input={input}
      cursor={cursor}
      wholeFor={`${run.state.value.index} ${view.phase}`}
      help={minesWebWords[language.value].boardHelp}
    />
  );
}

/** The controls of a real game, so that what is learnt here holds there. */
function lessonInput({ run, tool, refusal, onNext }: Omit<LessonBoardProps, 'view'>): BoardInput {
  let under: Point | undefined;
  const covered = (cell: Point) => {
    const { view } = run.state.peek();
    return !!view && isCovered(view.position, cell);
  };
  function play(verb: 'open' | 'flag' | 'chord', at: Point): boolean {
    if (run.state.peek().view?.phase !== 'doing') return false;
    refusal.value = run.play(formatAction({ verb, at }));
    return !refusal.peek();
  }
  function choose(cell: Point, by: 'touch' | 'mouse' | 'key'): void {
    if (by === 'key' && run.state.peek().view?.phase !== 'doing') onNext();
    else if (!covered(cell) && (by !== 'mouse' || preferences.peek().clickChords)) play('chord', cell);
    else play(tool.peek() === 'flag' ? 'flag' : 'open', cell);
  }
  const mark = (cell: Point) => covered(cell) && play('flag', cell);
  const buttons = new MouseButtons({
    open: () => under && choose(under, 'mouse'),
    mark: () => under !== undefined && mark(under),
    chord: () => under && play('chord', under),
    waste: () => under && preferences.peek().rightChords && play('chord', under),
  });
  return {
    choose,
    mark,
    button(button, down, cell, shift) {
      under = cell;
      if (down) buttons.press(button, shift);
      else buttons.release(button);
    },
    cancel: () => buttons.reset(),
    meaning: (cell) => `${run.state.peek().index} ${covered(cell)}`,
    keys: { f: (cell) => play('flag', cell), c: (cell) => play('chord', cell) },
  };
}
