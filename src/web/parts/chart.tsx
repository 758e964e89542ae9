import 'uplot/dist/uPlot.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { palette } from '../appearance.ts';
import type { Colour } from '../art/palette.ts';
import { FONT } from '../board/sprites.ts';

interface ChartProps {
  /** What the picture shows, for those who cannot see it. */
  readonly label: string;
  /** Plotted against 1, 2, 3… A new array draws a new chart. */
  readonly values: readonly number[];
  /** A second line, dashed, to compare with. */
  readonly compared?: readonly number[];
  /** Plots against 0, `interval`, twice that… instead. */
  readonly across?: { readonly interval: number; format(place: number): string };
  readonly height: number;
  /** The lowest and highest value of the scale. Without it, the scale fits the values. */
  readonly range?: [number, number];
  /** Indexes to mark with a dot, with a bar behind the line, and with a vertical line for the current move. */
  readonly dots?: readonly { readonly index: number; readonly colour: Colour; readonly radius: number }[];
  readonly bars?: readonly number[];
  readonly present?: number;
  format(value: number): string;
  onPick?(index: number): void;
}

const NOTHING: readonly number[] = [];

export function Chart(props: ChartProps) {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const { label, values, compared = NOTHING, height, present } = props;
  const place = (index: number) => (props.across ? index * props.across.interval : index + 1);
  const colours = palette.value;

  function paintMarks(chart: uPlot): void {
    const { ctx, bbox } = chart;
    const { dots = [], bars = [], present } = latest.current;
    const across = (index: number) => chart.valToPos(place(index), 'x', true);
    const verticalLine = (index: number, width: number, colour: string) => {
      ctx.fillStyle = colour;
      ctx.fillRect(
        across(index) - (width * devicePixelRatio) / 2,
        bbox.top,
        width * devicePixelRatio,
        bbox.height,
      );
    };
    for (const index of bars) verticalLine(index, 6, `${colours.gold}88`);
    if (present !== undefined) verticalLine(Math.min(present, values.length - 1), 1.5, colours.ink);
    for (const { index, colour, radius } of dots) {
      ctx.fillStyle = colours[colour];
      ctx.beginPath();
      ctx.arc(
        across(index),
        chart.valToPos(values[index], 'y', true),
        radius * devicePixelRatio,
        0,
        2 * Math.PI,
      );
      ctx.fill();
    }
  }

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const axis = { stroke: colours.muted, font: `600 11px ${FONT}`, ticks: { show: false } };
    const length = Math.max(values.length, compared.length);
    const padded = (line: readonly number[]) => Array.from({ length }, (_, index) => line.at(index) ?? null);
    const chart = new uPlot(
      {
        width: element.clientWidth,
        height,
        padding: [10, 20, 0, 0],
        legend: { show: false },
        cursor: { y: false, drag: { x: false }, points: { show: false } },
        scales: {
          x: { time: false, range: [place(0), place(Math.max(1, length - 1))] },
          y: { range: props.range ?? ((_, low, high) => (low < high ? [low, high] : [0, high || 1])) },
        },
        axes: [
          {
            ...axis,
            size: 22,
            gap: 4,
            grid: { show: false },
            incrs: [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power)),
            ...(props.across && {
              values: (_, ticks) => ticks.map((tick) => latest.current.across?.format(tick) ?? ''),
            }),
          },
          {
            ...axis,
            size: 54,
            space: 24,
            grid: { stroke: colours.line, width: 1 },
            values: (_, ticks) => ticks.map(latest.current.format),
          },
        ],
        series: [
          {},
          {
            stroke: colours.accent,
            width: 2,
            fill: `${colours.accent}1c`,
            points: { show: values.length < 25, fill: colours.accent },
          },
          { stroke: colours.muted, width: 1.5, dash: [6, 5], points: { show: false } },
        ],
        hooks: { draw: [paintMarks] },
      },
      [Array.from({ length }, (_, index) => place(index)), padded(values), padded(compared)],
      element,
    );
    chart.over.addEventListener('click', ({ offsetX }) => latest.current.onPick?.(chart.posToIdx(offsetX)));
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    plot.current = chart;
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [values, compared, colours, label]);
  useLayoutEffect(() => plot.current?.redraw(false), [present]);

  return <div class="chart" ref={holder} role="img" aria-label={label} />;
}
