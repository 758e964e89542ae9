import { detailAtRight, fitted, NARROW_LIST, type StyledLine, span } from './text.ts';
import { ACCENT, BOLD, DIM } from './theme.ts';

export interface MenuItem {
  /** For the preferences, so it does not change with the language or the order. */
  readonly id: string;
  readonly key: string;
  readonly label: string;
  readonly detail: string;
  /** The detail stands out. */
  readonly isMarked?: boolean;
  readonly best?: string;
  choose(): void;
}

export interface MenuSection {
  readonly title: string;
  readonly about: string;
  /** It is a part of the place above it. */
  readonly isPart?: boolean;
  readonly items: readonly MenuItem[];
}

export interface MenuRow {
  readonly line: StyledLine;
  readonly item?: MenuItem;
}

const TITLE_WIDTH = 16;
const LABEL_WIDTH = 20;

/**
 * The menu's rows. Titles have rows of their own where the window is tall enough, or too narrow for anything else.
 * Otherwise they stand in a column at the left, with a line about the selected part below, and gaps if they fit.
 */
export function menuRows(
  sections: readonly MenuSection[],
  selected: MenuItem,
  width: number,
  height: number,
): MenuRow[] {
  const title = ({ title, isPart }: MenuSection) => (isPart ? ` ${title}` : title.toUpperCase());
  const about = (section: MenuSection) => {
    const [text, room] = [`  ${section.about}`, width - title(section).length];
    return width < NARROW_LIST && text.length > room ? '' : fitted(text, room);
  };
  const tall = sections.flatMap((section, index) => [
    ...(index > 0 ? [{ line: [] }] : []),
    {
      line: [span(title(section), BOLD), span(about(section), DIM)],
    },
    ...section.items.map((item) => ({ item, line: itemLine(item, item === selected, width) })),
  ]);
  if (tall.length <= height || width < 70) return tall;
  const compact = (hasGap: (section: MenuSection) => boolean) =>
    sections.flatMap((section, index) => [
      ...(index > 0 && hasGap(section) ? [{ line: [] }] : []),
      ...section.items.map((item, row) => ({
        item,
        line: [
          span(fitted(row === 0 ? title(section) : '', TITLE_WIDTH), BOLD),
          ...itemLine(item, item === selected, width - TITLE_WIDTH),
        ],
      })),
    ]);
  const current = sections.find(({ items }) => items.includes(selected));
  const foot = {
    line: [span(fitted(current?.about ? `${current.title}. ${current.about}` : '', width), DIM)],
  };
  const layouts = [
    [...compact(() => true), { line: [] }, foot],
    [...compact(({ isPart }) => !isPart), foot],
    [...compact(() => false), foot],
  ];
  return layouts.find((rows) => rows.length <= height) ?? compact(() => false);
}

function itemLine(
  { key, label, detail, isMarked, best = '' }: MenuItem,
  selected: boolean,
  width: number,
): StyledLine {
  const isNarrow = width < NARROW_LIST;
  const name = `${label} `.padEnd(isNarrow ? 0 : LABEL_WIDTH);
  const room = Math.max(0, width - name.length - 7);
  const shown = best.length > room ? '' : best;
  const rest = room - shown.length;
  const cut = rest > 8 ? `${fitted(detail, rest - 1)} ` : ' '.repeat(rest);
  const told = isNarrow
    ? detailAtRight(shown ? `${detail} ` : detail, rest, selected || isMarked === true)
    : cut;
  const parts = [
    span(selected ? ' ► ' : '   '),
    span(`${key}  `, ACCENT),
    span(name),
    span(told, isMarked ? { fg: 'good' } : DIM),
    span(`${shown} `, { fg: 'good' }),
  ];
  return parts.map(({ text, style }) => ({
    text,
    key,
    style: selected ? { bg: 'cursor', fg: 'black' } : style,
  }));
}
