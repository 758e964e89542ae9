import type { Walkthrough } from '../../app/walkthrough.ts';
import type { Mark } from '../../text/explanation.ts';
import type { Language } from '../../text/language.ts';
import { walkthroughWords } from '../../text/walkthrough.ts';
import type { Span, StyledLine } from './text.ts';
import { span } from './text.ts';
import { ACCENT, type Colour, DIM, type Style } from './theme.ts';

/** The key that opens the page of the pattern that an explanation names. */
export const PATTERN_KEY = 'i';

const GROUPS: readonly Colour[] = ['groupA', 'groupB', 'groupC', 'groupD'];
const BACKGROUNDS = { mine: 'deadly', safe: 'safe', move: 'safe', guess: 'risky' } as const;

/** The colours of a mark, on the board and in a sentence. */
export function markStyle({ role, colour }: Mark): Style {
  if (role === 'number') return { bg: 'clue', fg: 'contrast', bold: true };
  return { bg: role === 'group' ? GROUPS[colour] : BACKGROUNDS[role], fg: 'black', bold: true };
}

/** Turns a step on `]` or `[`. Returns whether it was one of those. */
export function turnStep(walkthrough: Walkthrough | undefined, key: string): boolean {
  if (!walkthrough || (key !== ']' && key !== '[')) return false;
  if (key === ']') walkthrough.advance();
  else walkthrough.goTo(walkthrough.index.value - 1);
  return true;
}

/**
 * The step on show, and under it the keys for the next step and the pattern's page. Give the step to the board's
 * painter as `explained`, so that the board shows the same marks.
 */
export function proofStepLines(
  walkthrough: Walkthrough,
  language: Language,
  { nextKey = ']', hidesPattern = false } = {},
): StyledLine[] {
  const words = walkthroughWords[language];
  const { length, index, step, explanation } = walkthrough;
  const sentence = step.value.text[language].map((part) =>
    typeof part === 'string' ? span(part) : span(`[${part.label}]`, markStyle(part)),
  );
  const keyHelp = (key: string, label: string): Span[] => [
    { text: key, style: ACCENT, key },
    { text: ` ${label}`, style: DIM, key },
  ];
  const steps =
    length > 1
      ? [
          span(`${index.value + 1}/${length}  `, DIM),
          ...keyHelp(nextKey, index.value < length - 1 ? words.nextKey : words.againKey),
        ]
      : [];
  const { pattern } = explanation;
  const page = pattern && !hidesPattern ? keyHelp(PATTERN_KEY, words.pattern(pattern.title[language])) : [];
  const keys = [...steps, ...(steps.length > 0 && page.length > 0 ? [span('  ')] : []), ...page];
  return keys.length > 0 ? [sentence, keys] : [sentence];
}
