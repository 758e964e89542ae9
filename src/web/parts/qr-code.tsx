import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** Dark on light in every theme, since not every camera reads an inverted code. It is as wide as `size`. */
export function QrCode({ text, label, size = 200 }: { text: string; label: string; size?: number }) {
  const { side, path } = useMemo(() => {
    const { size: side, data } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { side, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr-code" role="img" aria-label={label} width={size} viewBox={`0 0 ${side} ${side}`}>
      <rect width={side} height={side} rx="2" fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
