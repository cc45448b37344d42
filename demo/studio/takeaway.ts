import { copyText } from '../code/copy.js';
import { shortcodeOf } from '../code/shortcode.js';
import { byId } from '../dom.js';
import type { Design } from './design.js';
import { builtFile, download } from './downloads.js';
import { field, form } from './fields.js';
import { fileName, scriptsFor } from './files.js';
import { iframeOf } from './iframe.js';
import { limitsOf } from './limits.js';
import { onePageOf } from './one-page.js';
import { snippetOf } from './snippet.js';

const gameName = (): string => form.querySelector('[name=variant] :checked')!.textContent;

/** A field that stands in the way of one form of the design. Only two forms name the folder. */
function faultyField({ problems }: Design, way: string): string | undefined {
  const needsFolder = way === 'snippet' || way === 'iframe';
  return Object.keys(problems).find((name) => name !== 'folder' || needsFolder);
}

/** Writes out the design in each form, or what stands in the way. */
export function showTakeaway(design: Design): void {
  const codes = {
    snippet: snippetOf(design),
    iframe: iframeOf(design, gameName()),
    shortcode: shortcodeOf({ ...design.attributes, ...design.plainProperties }),
  };
  for (const [way, code] of Object.entries(codes)) {
    const faulty = faultyField(design, way);
    byId(way).textContent = faulty ? `No code yet. ${design.problems[faulty]}` : code;
  }
  for (const [way, limits] of Object.entries(limitsOf(design))) {
    byId(`${way}-limits`).textContent = limits;
  }

  const [, language] = scriptsFor(design.attributes.lang);
  byId('lazy-folder').hidden = design.isOneFile;
  byId('script-file').hidden = !design.isOneFile;
  byId('language-file').hidden = !design.isOneFile || !language;
  if (language) byId('language-file').setAttribute('href', `./${language}`);
  for (const note of form.querySelectorAll('.outcome')) note.textContent = '';
}

async function downloadOnePage(design: Design): Promise<string> {
  const files = scriptsFor(design.attributes.lang);
  const scripts = await Promise.all(files.map(async (file) => (await builtFile(file)).text()));
  const page = onePageOf(design, gameName(), scripts);
  download('solitaire.html', new Blob([page], { type: 'text/html' }));
  return 'Downloaded as solitaire.html.';
}

/** Runs what a button does, and says beside the button how it went. */
async function report(button: Element, act: () => Promise<string>): Promise<void> {
  const note = button.parentElement!.querySelector('.outcome')!;
  note.textContent = await act().catch((error: Error) => error.message);
}

export function connectTakeaway(currentDesign: () => Design): void {
  /** A field that cannot work takes the focus, so that nothing broken is handed out. */
  function offer(button: HTMLElement, way: string, act: (design: Design) => Promise<string>): void {
    button.addEventListener('click', () => {
      const design = currentDesign();
      const faulty = faultyField(design, way);
      if (faulty) field(faulty).focus();
      else void report(button, () => act(design));
    });
  }
  for (const way of ['snippet', 'iframe', 'shortcode']) {
    offer(byId(`copy-${way}`), way, () => copyText(byId(way)));
  }
  offer(byId('one-page'), 'one-page', downloadOnePage);

  // From disk, a browser ignores `download` and opens the file in place of the studio.
  if (location.protocol !== 'file:') return;
  for (const link of form.querySelectorAll('a[download]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      const file = link.getAttribute('href')!.slice('./'.length);
      void report(link, async () => {
        download(fileName(file), await builtFile(file));
        return '';
      });
    });
  }
}
