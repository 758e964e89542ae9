import { pointAt } from '../../../core/grid.ts';
import { type VerdictMark, verdictMarks } from '../../../games/mines/puzzles/marks.ts';
import type { PuzzleSession } from '../../../games/mines/puzzles/session.ts';
import type { ExplanationStep } from '../../../text/explanation.ts';
import { at, type Language, percent } from '../../../text/language.ts';
import { puzzleWords } from '../../../text/mines/puzzles.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import type { Scene } from '../../board/scene.ts';
import { paintChances, paintHitMine } from '../../games/mines/field.ts';
import { minesScene } from '../../games/mines/scene.ts';

/** A puzzle with the player's flags, then with its verdict, or with `explained` a step of its proof. */
export function puzzleScene(session: PuzzleSession, language: Language, explained?: ExplanationStep): Scene {
  const position = session.position.value;
  const verdict = session.verdict.value;
  const scene = minesScene({ position, outcome: 'unfinished', explained }, language);
  if (!verdict || explained) return scene;

  const { cell, kind, layout, probability } = verdict;
  const marks = verdictMarks(session.puzzle, verdict);
  const describeMark = (mark: VerdictMark, index: number) => {
    const { legend } = puzzleWords[language];
    const chance = minesWebWords[language].chance(percent(probability[index], language));
    if (mark === 'hit') return `${legend.hit}, ${legend.mine}`;
    return mark === 'chance' ? chance : mark === 'best' ? `${legend.best}, ${chance}` : legend[mark];
  };
  return {
    ...scene,
    paint(brush, age) {
      scene.paint(brush, age);
      if (session.puzzle.tier === 'guessing' && !layout) paintChances(brush, position.rows, probability);
      for (const [index, mark] of marks) {
        const point = pointAt(position, index);
        if (mark === 'hit') paintHitMine(brush, point);
        else if (mark === 'mine') brush.sprite('mine', point.x, point.y, 0.66);
        else if (mark === 'safe') brush.sprite('tick', point.x, point.y, 0.85);
        else if (mark === 'best') brush.frame(point, 'gold');
      }
      if (cell && kind === 'right') brush.frame({ x: cell[0], y: cell[1] }, 'safe');
      if (cell && kind === 'poor-guess') brush.sprite('cross', cell[0] + 0.3, cell[1] - 0.3, 0.45);
    },
    describe(x, y) {
      const index = y * position.width + x;
      const mark = marks.get(index);
      return mark ? `${at({ x, y })}: ${describeMark(mark, index)}` : scene.describe(x, y);
    },
    rowKey: (y) => `${kind}${position.rows.join()}${y}`,
  };
}
