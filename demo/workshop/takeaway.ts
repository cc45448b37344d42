import { copyText } from '../code/copy.js';
import { byId, setText } from '../dom.js';
import { readFolder } from '../studio/typed.js';
import { codesOf, type Way } from './codes.js';
import type { Draft } from './draft.js';
import { field, form, gameName } from './form.js';
import type { Mistake, Preview } from './preview.js';

const WAYS: Way[] = ['tag', 'iframe', 'shortcode'];
/** Common servers refuse an address of more than 8 kB. */
const LONGEST_FRAME = 8000;

let mistakes: Mistake[] = [];

/** A shortcode names no folder. */
function mistakeFor(way: Way): Mistake | undefined {
  return mistakes.find((mistake) => mistake.field !== 'folder' || way !== 'shortcode');
}

function showMistakes(): void {
  for (const note of form.querySelectorAll<HTMLElement>('.problem')) {
    const name = note.id.replace('-problem', '') as keyof Draft;
    const mistake = mistakes.find((each) => each.field === name);
    setText(note, mistake?.message ?? '');
    field(name).setAttribute('aria-invalid', `${!!mistake}`);
  }
}

/** Writes out the draft in each form, or what stands in the way. */
export function showTakeaway(draft: Draft, { mistake, diagramHeight }: Preview): void {
  const { value: folder = '/', problem } = readFolder(draft.folder.trim());
  mistakes = mistake ? [mistake] : [];
  if (problem) mistakes.push({ field: 'folder', message: problem });
  showMistakes();

  const codes = codesOf({ ...draft, folder }, gameName(), diagramHeight);
  for (const way of WAYS) {
    const fault = mistakeFor(way);
    byId(way).textContent = fault ? `No code yet. ${fault.message}` : codes[way];
  }
  byId('long-address').hidden = codes.iframe.length <= LONGEST_FRAME;
  for (const note of form.querySelectorAll('.downloads .outcome')) note.textContent = '';
}

/** `settled` resolves once the codes are those of the fields as they stand. */
export function connectTakeaway(settled: () => Promise<void>): void {
  for (const way of WAYS) {
    const button = byId(`copy-${way}`);
    button.addEventListener('click', async () => {
      await settled();
      const fault = mistakeFor(way);
      // Nothing broken is handed out.
      if (fault) field(fault.field).focus();
      else button.parentElement!.querySelector('.outcome')!.textContent = await copyText(byId(way));
    });
  }
}
