// biome-ignore-all lint/a11y/useSemanticElements: a table would lay itself out, and these rows must lie exactly on the canvas.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell.
import { Component } from 'preact';
import { clamp, type Point } from '../../core/grid.ts';
import type { Scene } from './scene.ts';

/** Expert fits whole. Of a larger board, only this much around the cursor is in the document. */
const WINDOW = { width: 32, height: 20 };

export const cellId = ({ x, y }: Point): string => `cell-${x}-${y}`;

interface RowProps {
  readonly scene: Scene;
  readonly y: number;
  readonly left: number;
  /** Changes when the row's words do. */
  readonly version: string;
}

class Row extends Component<RowProps> {
  override shouldComponentUpdate({ version, left }: RowProps): boolean {
    return version !== this.props.version || left !== this.props.left;
  }

  render({ scene, y, left }: RowProps) {
    const line = scene.upward ? scene.height - 1 - y : y;
    return (
      <div role="row" aria-rowindex={line + 1} style={{ '--row': line, '--column': left }}>
        {Array.from({ length: Math.min(WINDOW.width, scene.width) }, (_, i) => (
          <div
            key={left + i}
            role="gridcell"
            id={cellId({ x: left + i, y })}
            aria-colindex={left + i + 1}
            aria-label={scene.describe(left + i, y)}
          />
        ))}
      </div>
    );
  }
}

/** The cells around the cursor as real elements, lying over the canvas, for screen readers. */
export function LabelledRows({ scene, cursor, language }: { scene: Scene; cursor: Point; language: string }) {
  // The window moves in steps of 8, so that most keys leave the document alone.
  const first = (at: number, length: number, side: number) =>
    clamp((at & ~7) + 4 - length / 2, 0, Math.max(0, side - length));
  const left = first(cursor.x, WINDOW.width, scene.width);
  const low = first(cursor.y, WINDOW.height, scene.height);
  const rows = Array.from({ length: Math.min(WINDOW.height, scene.height) }, (_, i) => low + i);
  if (scene.upward) rows.reverse();
  return (
    <>
      {rows.map((y) => (
        <Row key={y} scene={scene} y={y} left={left} version={language + scene.rowKey(y)} />
      ))}
    </>
  );
}
