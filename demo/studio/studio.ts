import type { SolitaireGame } from '../../src/index.js';
import { byId, textElement } from '../dom.js';
import { backImageFrom } from './back-image.js';
import { contrastWarnings } from './contrast.js';
import { copyText } from './copy.js';
import { COLOR_NAMES, designOf, type Artwork, type ColorName } from './design.js';
import { paletteOf, type Palette } from './palette.js';
import { showDesign } from './preview.js';
import { snippetOf } from './snippet.js';

const form = byId<HTMLFormElement>('design');
const preview = byId<SolitaireGame>('preview');
const artwork: Artwork = { colors: {} };

const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

function showControlsThatApply(): void {
  const language = field('language').value;
  const languageFile = byId<HTMLAnchorElement>('language-file');
  languageFile.hidden = !language;
  if (language) languageFile.href = `./locales/${language}.js`;

  byId('blend-note').hidden = field('theme').value !== 'blend';
  byId('font-name').hidden = field('font').value !== 'own';
  byId('seed').hidden = field('deal').value !== 'seed';
  byId('reset-colors').hidden = !Object.keys(artwork.colors).length;
  byId('remove-image').hidden = !artwork.backImage;
  byId('host-page').classList.toggle('dark', field('darkPage').checked);
}

function showColors(palette: Palette): void {
  for (const name of COLOR_NAMES) field(name).value = artwork.colors[name] ?? palette[name];

  const warnings = contrastWarnings(palette);
  const list = byId('warnings');
  // Rewriting a live region makes a screen reader repeat it.
  if (list.textContent === warnings.join('')) return;
  list.replaceChildren(...warnings.map((warning) => textElement('li', warning)));
}

function refresh(): void {
  const design = designOf(new FormData(form), artwork);
  showDesign(preview, design);
  showControlsThatApply();
  byId('snippet').textContent = snippetOf(design);
  byId('copy-note').textContent = '';
  void paletteOf(design, byId('sample')).then(showColors);
}

function setBackImage(address: string | undefined, note: string): void {
  artwork.backImage = address;
  if (!address) field('backImage').value = '';
  byId('image-note').textContent = note;
  refresh();
}

async function readBackImage(): Promise<void> {
  const file = field('backImage').files?.[0];
  if (!file) return setBackImage(undefined, '');
  try {
    setBackImage(
      await backImageFrom(file),
      'The picture is inside the snippet: nothing to upload.',
    );
  } catch {
    setBackImage(undefined, `“${file.name}” could not be read as a picture.`);
  }
}

function followInput({ target }: Event): void {
  const { name, type, value } = target as HTMLInputElement;
  if (type === 'color') artwork.colors[name as ColorName] = value;
  if (name === 'theme') artwork.colors = {};
  if (name === 'card-back') setBackImage(undefined, '');
  else refresh();
}

/** Brings the studio's form to life. */
export function openStudio(): void {
  form.addEventListener('input', (event) => {
    // The preview's own menu has fields too.
    if (event.target !== preview) followInput(event);
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  field('backImage').addEventListener('change', readBackImage);

  // These two buttons hide themselves, so each passes the focus on.
  byId('reset-colors').addEventListener('click', () => {
    artwork.colors = {};
    field('table').focus();
    refresh();
  });
  byId('remove-image').addEventListener('click', () => {
    field('backImage').focus();
    setBackImage(undefined, '');
  });
  byId('copy').addEventListener('click', async () => {
    byId('copy-note').textContent = await copyText(byId('snippet'));
  });

  refresh();
  preview.addEventListener('deal', () => {
    if (field('variant').value === preview.variant) return;
    field('variant').value = preview.variant;
    refresh();
  });
}
