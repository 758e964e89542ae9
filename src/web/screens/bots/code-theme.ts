import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (percent: number) => `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

/** The app's own variables, so that the editor follows its theme. The colours of the clues are legible in each. */
export const codeTheme = [
  EditorView.theme({
    '&': { height: '100%', color: 'var(--ink)', backgroundColor: 'var(--paper)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      fontFamily: 'var(--code-font)',
      lineHeight: '1.55',
      fontWeight: '400',
      wordSpacing: '0',
    },
    '.cm-content': { padding: '10px 0', caretColor: 'var(--ink)' },
    '.cm-gutters': { border: '0', color: 'var(--muted)', backgroundColor: 'var(--paper)' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 6px 0 10px' },
    '.cm-activeLine': { backgroundColor: 'transparent' },
    '&.cm-focused .cm-activeLine': { backgroundColor: tint(6) },
    '&.cm-focused .cm-matchingBracket': { backgroundColor: tint(25) },
    '.cm-lintRange-error': {
      backgroundImage: 'none',
      backgroundColor: 'var(--alert-ground)',
      textDecoration: 'underline wavy var(--alert)',
    },
    '.cm-tooltip': {
      maxWidth: '90vw',
      overflow: 'hidden',
      border: '1.5px solid var(--line)',
      borderRadius: '10px',
      backgroundColor: 'var(--paper)',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: 'none', fontFamily: 'var(--code-font)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '6px 10px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      color: 'var(--on-accent)',
      background: 'var(--accent)',
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: 'var(--muted)' },
      { tag: tags.keyword, color: 'var(--n4)' },
      { tag: [tags.string, tags.regexp], color: 'var(--n2)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--n5)' },
      { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--n1)' },
    ]),
  ),
];
