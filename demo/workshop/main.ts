import { byId, setText } from '../dom.js';
import type { Draft } from './draft.js';
import {
  field,
  form,
  readDraft,
  restoreDraft,
  showFieldsThatApply,
  storeDraft,
  writeDraft,
} from './form.js';
import { readPasted } from './pasted.js';
import { showPreview } from './preview.js';
import { layTable, takeMoves, takePosition } from './table.js';
import { connectTakeaway, showTakeaway } from './takeaway.js';
import { showVerdict, solversLine } from './verdict.js';

/** Half a card's name is a mistake, so typing is given time to finish. */
const TYPING_PAUSE_MS = 300;

const example = readDraft();
const tableView = byId<HTMLInputElement>('view-table');
let typing: number | undefined;
let shown: Promise<void> = customElements.whenDefined('solitaire-game').then(() => {});
/** The fields as they were before a button or a paste last filled them. */
let earlier: Draft | undefined;

async function show(): Promise<void> {
  const draft = readDraft();
  showTakeaway(draft, await showPreview(draft));
  if (tableView.checked) await layTable(draft);
  void showVerdict(draft);
}

function refresh(): Promise<void> {
  clearTimeout(typing);
  typing = undefined;
  showFieldsThatApply(readDraft());
  storeDraft(readDraft());
  return (shown = shown.then(show, show));
}

function offerUndo(draft: Draft | undefined, message = ''): void {
  earlier = draft;
  setText(byId('filled'), message);
  byId('put-back').hidden = !draft;
}

/** Fills fields for the writer, who can have the old text back. */
function fill(changes: Partial<Draft>, message: string): void {
  offerUndo(readDraft(), message);
  writeDraft(changes);
  void refresh();
}

function followInput({ target }: Event): void {
  if (!(target as HTMLInputElement).name || (target as HTMLInputElement).name === 'view') return;
  offerUndo(undefined);
  const { position, moves } = readDraft();
  // The page's example is of no use in another game.
  if (target === field('variant') && position === example.position && moves === example.moves) {
    writeDraft({ start: 'seed', position: '', moves: '', limit: '' });
  }
  // Nor are its moves of any use from another position.
  if (target === field('position') && moves === example.moves) writeDraft({ moves: '', limit: '' });
  if ((target as Element).matches('select, [type=radio]')) return void refresh();
  clearTimeout(typing);
  typing = window.setTimeout(refresh, TYPING_PAUSE_MS);
}

function followPaste(event: ClipboardEvent): void {
  const changes = readPasted(event.clipboardData?.getData('text/plain') ?? '', readDraft().variant);
  if (!changes) return;
  event.preventDefault();
  // Another game's limit and mark would only be mistakes, and moves that do not win are no puzzle.
  const isWhole = 'start' in changes;
  const fresh = { limit: '', mark: '', mode: changes.moves ? 'replay' : 'diagram' };
  fill(isWhole ? { ...fresh, ...changes } : changes, 'What you pasted is sorted into the fields.');
  if (isWhole) field(changes.start as keyof Draft).focus();
}

function followView(): void {
  byId('preview').hidden = tableView.checked;
  byId('playing').hidden = !tableView.checked;
  if (tableView.checked) shown = shown.then(() => layTable(readDraft()));
}

restoreDraft();
form.addEventListener('input', followInput);
form.addEventListener('submit', (event) => event.preventDefault());
for (const name of ['position', 'seed', 'moves'] as const) {
  field(name).addEventListener('paste', followPaste);
}
byId('views').addEventListener('change', followView);
byId('take-position').addEventListener('click', () =>
  fill(takePosition(), 'The position is taken.'),
);
byId('take-moves').addEventListener('click', () =>
  fill(takeMoves(readDraft()), 'The moves are taken.'),
);
byId('take-line').addEventListener('click', () => {
  fill({ moves: solversLine() }, 'The solver’s line is taken.');
  // The button goes while the solver searches again.
  byId('put-back').focus();
});
byId('put-back').addEventListener('click', () => {
  writeDraft(earlier!);
  offerUndo(undefined, 'The fields are as they were.');
  void refresh();
  field('moves').focus();
});
connectTakeaway(() => (typing === undefined ? shown : refresh()));
void refresh();
