import { byId } from '../dom.js';
import { backImageFrom } from './back-image.js';
import { showColors } from './color-pickers.js';
import type { ColorName } from './colors.js';
import { designOf, type Design } from './design.js';
import { loadDraft, saveDraft, watchDraft } from './draft.js';
import { field, form, readFields, writeFields } from './fields.js';
import { showControlsThatApply, showProblems } from './form-notes.js';
import { paletteOf } from './palette.js';
import {
  previewDiffers,
  renewPreview,
  showHostPage,
  showPreview,
  withPlayerChoices,
} from './preview.js';
import { connectTakeaway, showTakeaway } from './takeaway.js';

const draft = loadDraft();
const { artwork } = draft;

const currentDesign = (): Design => designOf(readFields(), artwork);

/** Brings everything but the preview's game into line with the form. */
function showDesign(design: Design): void {
  showControlsThatApply(readFields(), artwork);
  showProblems(design);
  showHostPage(design);
  showTakeaway(design);
  void paletteOf(design, byId('sample')).then((palette) => showColors(palette, artwork));
}

function keepDraft(): void {
  byId('unsaved').hidden = saveDraft({ fields: readFields(), artwork });
}

function followForm(): void {
  const design = currentDesign();
  showPreview(design);
  showDesign(design);
  byId('preview-note').hidden = !previewDiffers(design);
  keepDraft();
}

function followPreview(): void {
  const fields = readFields();
  const followed = withPlayerChoices(fields);
  if (Object.keys(fields).some((name) => fields[name] !== followed[name])) {
    writeFields(followed);
    showDesign(currentDesign());
    keepDraft();
  }
  byId('preview-note').hidden = !previewDiffers(currentDesign());
}

/** Every tab shows the one draft, so that none can save an old design over it. */
function followOtherTab(): void {
  const latest = loadDraft();
  writeFields(latest.fields);
  Object.assign(artwork, latest.artwork);
  showPreview(currentDesign());
  showDesign(currentDesign());
}

async function readBackImage(): Promise<void> {
  const file = field('backImage').files?.[0];
  if (!file) return;
  try {
    artwork.backImage = await backImageFrom(file);
    byId('image-note').textContent = 'The picture is inside the snippet: nothing to upload.';
    followForm();
  } catch {
    field('backImage').value = '';
    byId('image-note').textContent = `“${file.name}” could not be read as a picture.`;
  }
}

function removeBackImage(): void {
  artwork.backImage = undefined;
  field('backImage').value = '';
  byId('image-note').textContent = '';
}

/** A button that changes the design. It may hide itself, so it names who gets the focus. */
function onPress(id: string, change: () => void, focusNext?: string): void {
  byId(id).addEventListener('click', () => {
    change();
    followForm();
    if (focusNext) field(focusNext).focus({ preventScroll: true });
  });
}

function startAgain(): void {
  if (!confirm('Discard this design and start again?')) return;
  form.reset();
  artwork.colors = {};
  removeBackImage();
}

/** Brings the studio's form to life, as the visitor left it. */
export function openStudio(): void {
  writeFields(draft.fields);
  renewPreview(currentDesign());
  showDesign(currentDesign());
  connectTakeaway(currentDesign);
  watchDraft(followOtherTab);

  const stage = byId('host-page');
  form.addEventListener('input', ({ target }) => {
    const { name, type, value } = target as HTMLInputElement;
    if (type === 'color') artwork.colors[name as ColorName] = value;
    // The preview's own menu has fields too.
    if (!stage.contains(target as Node)) followForm();
  });
  // A choice in that menu raises no event of its own, and takes effect after these.
  for (const name of ['click', 'input', 'keyup', 'deal']) {
    stage.addEventListener(name, () => setTimeout(followPreview));
  }
  form.addEventListener('submit', (event) => event.preventDefault());
  field('backImage').addEventListener('change', readBackImage);

  onPress('reset-colors', () => (artwork.colors = {}), 'table');
  onPress('remove-image', removeBackImage, 'backImage');
  onPress('renew-preview', () => renewPreview(currentDesign()), 'variant');
  onPress('start-again', startAgain);
}
