import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** In characters. Deeper than this would leave a phone no room for the code. */
const DEEPEST = 12;

/** The rest of a wrapped line hangs under its start, so that the code keeps its shape on a narrow screen. */
export const wrappedIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const lines = new RangeSetBuilder<Decoration>();
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = Math.min(text.search(/[^ ]|$/) + 2, DEEPEST);
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return lines.finish();
});
