import { type Drawing, ILLUSTRATIONS, type IllustrationName } from './illustrations.ts';

/** Strokes in a 24×24 box, in the colour of the text. */
const ICONS = {
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  chances: 'M18 6L6 18M5 7.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M14 16.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10H9',
  retry: 'M19 4v5h-5M18.5 9A7.5 7.5 0 1 0 19 14.5',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M8 5l11 7l-11 7z',
  stop: 'M7 7h10v10H7z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  link: 'M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  review: 'M4 4v16h16M8 15l3-5l4 3l5-7',
  history: 'M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 8v4l3 2',
  editor: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  help: 'M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.3M12 18.5v.1',
  close: 'M6 6l12 12M18 6L6 18',
  open: 'M17 3l4 4M19 5l-9 9M7 11l6 6l-3 3H4v-6z',
  flag: 'M6 21V4c5-2 7 3 13 1v9c-6 2-8-3-13-1',
  shoot: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  wait: 'M7 4h10M7 20h10M8 4c0 7 8 9 8 16M16 4c0 7-8 9-8 16',
  pointer: 'M6 4l13 7l-6 2l-2 6z',
  forward: 'M12 19V5M6 11l6-6l6 6',
  back: 'M12 5v14M6 13l6 6l6-6',
  left: 'M19 12H5M11 6l-6 6l6 6',
  right: 'M5 12h14M13 6l6 6l-6 6',
  previous: 'M15 5l-7 7l7 7',
  next: 'M9 5l7 7l-7 7',
  delete: 'M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5',
  save: 'M12 4v11M7 10l5 5l5-5M5 20h14',
  file: 'M12 15V4M7 9l5-5l5 5M5 20h14',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function Illustration({ name }: { name: IllustrationName | Drawing }) {
  const shapes: Drawing = typeof name === 'string' ? ILLUSTRATIONS[name] : name;
  return (
    <svg class="illustration" viewBox="0 0 100 100" aria-hidden="true">
      {shapes.map(([path, colour, width]) => (
        <path d={path} stroke-width={width} style={{ [width ? 'stroke' : 'fill']: `var(--${colour})` }} />
      ))}
    </svg>
  );
}
