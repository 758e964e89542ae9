import type { ComponentChildren } from 'preact';
import { Prose } from './prose.tsx';

/** Labelled numbers, side by side. */
export function Figures({ list }: { list: readonly (readonly [string, string])[] }) {
  return (
    <dl class="figures">
      {list.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** One reading of a game's status. With `share`, a bar under it. */
export function Gauge({
  label,
  children,
  share,
  tone,
}: {
  label: string;
  children: ComponentChildren;
  share?: number;
  tone?: 'roach';
}) {
  return (
    <div
      class="gauge"
      data-tone={tone ?? (share !== undefined && share <= 0.25 ? 'low' : undefined)}
      data-bar={share !== undefined}
      style={{ '--share': share }}
    >
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Keeps each cell's coordinates on one line. */
const unbroken = (line: string) => line.replace(/(\(\d+,) (?=\d)/g, '$1\u00a0');

export function Lines({ lines }: { lines: readonly string[] }) {
  return (
    <>
      {lines.map((line) => (
        <p>
          <Prose text={unbroken(line)} />
        </p>
      ))}
    </>
  );
}
