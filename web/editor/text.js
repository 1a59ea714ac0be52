// Sets up CodeMirror for a wave file. The game's parser supplies the problems and the completions.

import {
  Decoration, EditorState, EditorView, MatchDecorator, ViewPlugin, acceptCompletion, autocompletion, defaultKeymap,
  highlightActiveLine, history, historyKeymap, keymap, lineNumbers, lintGutter,
} from "../codemirror.js";

/** @import { WaveEditor } from "../eaglekeep.js" */

/** It only picks colours. Each group's name is the end of a class in the style sheet. */
const TOKEN = new RegExp([
  /(?<comment>(?:^|\s)#.*)/,
  /(?<type>^\s*[DSPB](?=\s*(?:,|$)))/,
  /(?<text>(?<=\b(?:title|author)=).+|(?<=\b(?:name|say)=)(?:"[^"]*"|[^,]+))/,
  /(?<key>\b\w+=|^enemy\b|\b(?:dark|elite)\b)/,
  /(?<entrance>@\w+)/,
  /(?<number>\b\d[\d.]*s?\b)/,
].map(({ source }) => source).join("|"), "gi");

const tokens = new MatchDecorator({
  regexp: TOKEN,
  decoration({ groups = {} }) {
    return Decoration.mark({ class: `token-${Object.keys(groups).find((name) => groups[name])}` });
  },
});

const colours = ViewPlugin.define((view) => ({
  marks: tokens.createDeco(view),
  update(update) {
    this.marks = tokens.updateDeco(update, this.marks);
  },
}), { decorations: ({ marks }) => marks });

/**
 * @param {WaveEditor} parser
 * @returns {import("@codemirror/autocomplete").CompletionSource}
 */
function completionsFrom(parser) {
  return (context) => {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(/\w+/)?.from ?? pos;
    const before = state.sliceDoc(state.doc.lineAt(pos).from, from);
    if (from === pos && !explicit && !/[,=@]$/.test(before)) {
      return null;
    }
    /** @type {{ label: string, detail: string }[]} */
    const options = parser.complete(state.doc.toString(), before);
    // After a whole word or a wave's type, Enter must start a new line.
    const typed = state.sliceDoc(from, pos);
    const isWhole = options.some(({ label }) => label === typed || label === `${typed},`);
    return isWhole && !explicit ? null : { from, options };
  };
}

/**
 * Returns a function that gives the state for a text, with no history to undo.
 * @param {WaveEditor} parser
 * @param {{ onEdit(): void, onMove(): void, onPlay(): void }} listeners
 */
export function stateMaker(parser, { onEdit, onMove, onPlay }) {
  function play() {
    onPlay();
    return true;
  }
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    history(),
    colours,
    autocompletion({ override: [completionsFrom(parser)], icons: false, activateOnCompletion: ({ label }) => /[,=]$/.test(label) }),
    // Tab leaves the editor, unless the list of completions is open.
    keymap.of([{ key: "Mod-Enter", run: play }, { key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": "Wave file text", tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, selectionSet }) => {
      if (docChanged) {
        onEdit();
      } else if (selectionSet) {
        onMove();
      }
    }),
  ];
  return (/** @type {string} */ doc) => EditorState.create({ doc, extensions });
}
