/** CodeMirror. `player/editor-files.ts` knows this file's chunk by its name. */
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { isolateHistory, undo } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput } from '@codemirror/language';
import { syntaxHighlighting } from '@codemirror/language';
import {
  Compartment,
  EditorState,
  Prec,
  type Extension,
  type Transaction,
} from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--probe)' },
  { tag: tags.string, color: 'var(--success)' },
  { tag: [tags.number, tags.bool], color: 'var(--slow)' },
  { tag: tags.typeName, color: 'var(--series-2)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', borderRadius: '8px' },
  '&.cm-focused': { outline: '2px solid var(--focus)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
  '.cm-tooltip': { border: '1px solid var(--line-strong)', background: 'var(--card)' },
  '.at-fault': { background: 'var(--failure-soft)', boxShadow: 'inset 3px 0 var(--failure)' },
});

/** Left to itself, Chrome copies the replaced text's colour into an attribute that the policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { from, to, empty } = view.state.selection.main;
  if (inputType !== 'insertText' || data === null || empty) return false;
  const typed = (): Transaction =>
    view.state.update(view.state.replaceSelection(data), { userEvent: 'input.type' });
  const handlers = view.state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
  return true;
}

interface Options {
  readonly code: string;
  onchange(code: string): void;
  onrun(): void;
}

const LEAVING_MS = 60_000;

/** CodeMirror does this itself, but for two seconds only, and not if Escape ends a selection. */
function letTabLeave({ key }: KeyboardEvent, view: EditorView): void {
  if (key === 'Escape') view.setTabFocusMode(LEAVING_MS);
}

function letTabIndent(_event: Event, view: EditorView): void {
  view.setTabFocusMode(false);
}

export class CodeEditor {
  private readonly view: EditorView;
  private readonly label = new Compartment();
  private readonly fault = new Compartment();

  constructor(host: HTMLElement, { code, onchange, onrun }: Options) {
    function run(): boolean {
      onrun();
      return true;
    }
    const extensions: Extension = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      [javascript({ typescript: true }), autocompletion({ activateOnTyping: false })],
      [syntaxHighlighting(COLOURS), THEME, EditorView.lineWrapping, EditorState.tabSize.of(2)],
      Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      [this.label.of([]), this.fault.of([])],
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.domEventObservers({
        keyup: letTabLeave,
        focus: letTabIndent,
        mousedown: letTabIndent,
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onchange(state.doc.toString());
      }),
    ];
    // In a shadow root CodeMirror adopts a style sheet. Elsewhere it adds a tag, which the policy refuses.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({ doc: code, extensions, parent: root, root });
  }

  setLabel(label: string): void {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.view.dispatch({ effects: this.label.reconfigure(attributes) });
  }

  /** One step of Undo brings the old code back. */
  replace(code: string): void {
    const { doc } = this.view.state;
    if (code === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: code };
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  undo(): void {
    undo(this.view);
  }

  markLine(number: number | undefined): void {
    const { doc } = this.view.state;
    if (number === undefined) return this.view.dispatch({ effects: this.fault.reconfigure([]) });
    const { from } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const marked = EditorView.decorations.of(({ state }) =>
      state.doc === doc
        ? Decoration.set(Decoration.line({ class: 'at-fault' }).range(from))
        : Decoration.none,
    );
    this.view.dispatch({
      effects: [this.fault.reconfigure(marked), EditorView.scrollIntoView(from)],
    });
  }

  destroy(): void {
    this.view.destroy();
  }
}
