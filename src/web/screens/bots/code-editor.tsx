import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript, javascriptLanguage, scopeCompletionSource } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CODE_LENGTH } from '../../../app/bot-drafts.ts';
import { botWords } from '../../../text/web/bots.ts';
import { notify } from '../../messages.ts';
import { language } from '../../preferences.ts';
import { codeTheme } from './code-theme.ts';
import { positionCompletion } from './completion.ts';
import { wrappedIndent } from './wrapped-indent.ts';

/** An error to underline. A new object is a new error. */
export interface LineError {
  readonly line: number;
  readonly message: string;
  /** Whether the cursor goes there too. */
  readonly takesFocus?: boolean;
}

interface CodeEditorProps {
  readonly code: string;
  /** Any position of the game, for completion. */
  readonly position: object;
  readonly error: LineError | undefined;
  onChange(code: string): void;
  onRun(): void;
}

/** Keys and dropped files in the editor are no business of the page's own handlers. */
const keepToEditor = (event: Event) => event.stopPropagation();

/** Left to itself, Chrome gives text typed over a selection an inline style, which breaches the page's policy. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to, empty } = view.state.selection.main;
    if (inputType !== 'insertText' || data === null || empty) return false;
    const insert = () => view.state.update(view.state.replaceSelection(data), { userEvent: 'input.type' });
    const handlers = view.state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, insert))) view.dispatch(insert());
    return true;
  },
});

const limitLength = EditorState.transactionFilter.of((change) => {
  if (change.newDoc.length <= Math.max(MAX_CODE_LENGTH, change.startState.doc.length)) return change;
  notify([botWords[language.peek()].tooLong(MAX_CODE_LENGTH)], true);
  return [];
});

export function CodeEditor(props: CodeEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;

  function newState(): EditorState {
    const describe = (field: string) => new Map(Object.entries(botWords[language.peek()].fields)).get(field);
    const run = () => {
      latest.current.onRun();
      return true;
    };
    return EditorState.create({
      doc: props.code,
      extensions: [
        lineNumbers(),
        EditorView.lineWrapping,
        wrappedIndent,
        highlightActiveLine(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        // A short list in pages, since one that scrolls cannot take the focus.
        autocompletion({ icons: false, maxRenderedOptions: 6 }),
        EditorState.phrases.of({ Completions: botWords[language.peek()].completions }),
        javascript(),
        [
          positionCompletion(() => latest.current.position, describe),
          scopeCompletionSource({ Math, console }),
        ].map((autocomplete) => javascriptLanguage.data.of({ autocomplete })),
        // Tab only completes, so that it still leads out of the editor.
        keymap.of([
          { key: 'Mod-Enter', run },
          { key: 'Tab', run: acceptCompletion },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        codeTheme,
        typeOverSelection,
        limitLength,
        EditorView.contentAttributes.of(() => ({
          'aria-label': botWords[language.peek()].code,
          tabindex: '0',
        })),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
  }

  useLayoutEffect(() => {
    // In a shadow root CodeMirror's styles are constructed sheets, which the content security policy allows.
    const root = host.current?.attachShadow({ mode: 'open' });
    const view = new EditorView({ root, parent: root, state: newState() });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // Code that was not typed here is another draft's, and Undo must not lead back to this one's.
  useLayoutEffect(() => {
    if (editor.current?.state.doc.toString() !== props.code) editor.current?.setState(newState());
  }, [props.code]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { error } = props;
    const { doc } = view.state;
    const { from, to, text } = doc.line(Math.min(error?.line ?? 1, doc.lines));
    const start = from + Math.max(0, text.search(/\S/));
    const marks = error ? [{ from: start, to, severity: 'error' as const, message: error.message }] : [];
    view.dispatch(setDiagnostics(view.state, marks));
    if (!error) return;
    if (error.takesFocus) {
      view.dispatch({ selection: { anchor: start }, scrollIntoView: true });
      view.focus();
    } else view.scrollDOM.scrollTop = view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2;
  }, [props.error]);

  // biome-ignore lint/a11y/noStaticElementInteractions: the handlers only keep events in.
  return <div class="code-editor" ref={host} onKeyDown={keepToEditor} onDrop={keepToEditor} />;
}
