import type { SolitaireGame } from '../../src/index.js';
import { DESKTOP, openBlankPage, openDemo, until } from './pages.js';

const LOOKS = [
  'color',
  'background-color',
  'background-image',
  'border-top-left-radius',
  'box-shadow',
  'font-family',
  'width',
  'height',
];

/** Every part of a game, with its text and how it is painted. */
export function appearanceOf(game: SolitaireGame) {
  return [...game.shadowRoot!.querySelectorAll('[part]')].map((node) => {
    const style = getComputedStyle(node);
    const text = node.childElementCount ? '' : node.textContent!.trim();
    const looks = LOOKS.map((name) => style.getPropertyValue(name));
    return [node.getAttribute('part'), text, ...looks].join(' | ');
  });
}

export async function openStudio(width = DESKTOP) {
  // Drawing the page's first game as well would only slow these tests.
  const { page, errors } = await openDemo(
    'index.html',
    width,
    '#game { display: none !important }',
  );
  const byId = (id: string) => page.getElementById(id)!;
  const form = byId('design') as HTMLFormElement;
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  await until(() => field('table').value !== '#000000', 'The studio did not start');

  async function previewDrawn() {
    byId('preview').setAttribute('loading', 'eager');
    await (byId('preview') as SolitaireGame).updateComplete;
    byId('preview').dispatchEvent(new Event('focusin'));
    await settled();
  }

  async function choose(choices: Record<string, string | boolean>) {
    for (const [name, value] of Object.entries(choices)) {
      if (typeof value === 'boolean') field(name).checked = value;
      else field(name).value = value;
      const control = form.querySelector(`[name=${name}]`)!;
      control.dispatchEvent(new Event('input', { bubbles: true }));
      await settled();
    }
    await previewDrawn();
  }

  async function upload(file: File) {
    const before = byId('image-note').textContent;
    const transfer = new DataTransfer();
    transfer.items.add(file);
    field('backImage').files = transfer.files;
    field('backImage').dispatchEvent(new Event('change', { bubbles: true }));
    await until(() => byId('image-note').textContent !== before, 'The picture was not read');
    await previewDrawn();
  }

  /** The snippet, for the files where the tests serve them. */
  async function snippet() {
    await choose({ folder: '/dist' });
    // A download lands beside the script, but the build keeps languages in a folder.
    return byId('snippet').textContent!.replace(/\/(de|es|fr)\.classic/, '/locales$&');
  }

  /** Pastes the snippet into a blank page, in a column as wide as the preview. */
  async function paste() {
    const { width } = byId('preview').getBoundingClientRect();
    // Like the preview, this reader needs no pointer to the rules.
    localStorage.setItem('solitaire-game:preferences', '{"version":1,"knowsRules":true}');
    return openBlankPage(
      `<style>a { color: #2a6fe0 }</style><div style="width: ${width}px">${await snippet()}</div>`,
    );
  }

  const snippetHas = (text: string) =>
    until(() => byId('snippet').textContent!.includes(text), `The snippet has no ${text}`);
  const warnings = () => [...byId('warnings').children].map((item) => item.textContent);
  return {
    ...{ page, byId, field, errors, choose, upload, snippet, snippetHas, paste, warnings, settled },
    get preview() {
      return byId('preview') as SolitaireGame;
    },
  };
}

export async function picture() {
  const icon = await (await fetch('/demo/icon.svg')).text();
  return new File([icon], 'icon.svg', { type: 'image/svg+xml' });
}
