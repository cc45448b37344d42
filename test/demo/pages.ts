import { fixture, html, oneEvent, waitUntil } from '@open-wc/testing';
import type { SolitaireGame } from '../../src/index.js';
import { servePage } from '../support/host-pages.js';

export const DESKTOP = 1280;
export const PHONE = 360;

export const until = (condition: () => unknown, failure: string) =>
  waitUntil(condition, failure, { timeout: 30_000 });

export const partOf = (game: Element, name: string) =>
  game.shadowRoot?.querySelector<HTMLElement>(`[part~=${name}]`);

export const isInteractive = (game: Element) =>
  !!game.shadowRoot?.querySelector('.notices, .paused');

const RECORD_ERRORS = `<script>
  errors = [];
  addEventListener('error', (event) => errors.push(event.message ?? event.target.outerHTML), true);
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
</script>`;

/** Shows a page in a frame, and waits for its games to be dealt. */
export async function openHtml(source: string, width = DESKTOP) {
  const address = await servePage(source.replace(/<meta charset.*?>/, `$&${RECORD_ERRORS}`));
  const frame = await fixture<HTMLIFrameElement>(
    html`<iframe title="Page" width=${width} height="800" style="border: 0"></iframe>`,
  );
  frame.src = address;
  return loaded(frame);
}

async function loaded(frame: HTMLIFrameElement) {
  await oneEvent(frame, 'load');

  const page = frame.contentDocument!;
  const games = () => [...page.querySelectorAll<SolitaireGame>('solitaire-game')];
  // These tests look at games without scrolling to them.
  for (const game of games()) game.setAttribute('loading', 'eager');
  await until(() => games().every((game) => partOf(game, 'card')), 'A game was not dealt');
  const playable = () => games().filter((game) => game.state.mode !== 'diagram');
  await until(() => playable().every(isInteractive), 'A game did not start its input');
  const { errors } = frame.contentWindow as unknown as { errors: string[] };
  const reload = () => {
    page.location.reload();
    return loaded(frame);
  };
  return { page, game: games()[0], errors, reload };
}

/** Opens a page of the site. The built files are in /dist here, and at the root there. */
export async function openDemo(path: string, width = DESKTOP, css = '') {
  const source = await (await fetch(`/demo/${path}`)).text();
  return openHtml(
    source
      .replace(/<meta charset.*?>/, `$&<base href="/demo/${path}" /><style>${css}</style>`)
      .replace(/src="\.+\/(solitaire-game\.classic\.js|locales\/)/g, 'src="/dist/$1'),
    width,
  );
}

export const openBlankPage = (body: string) =>
  openHtml(`<!doctype html><meta charset="utf-8" />${body}`);

/** What axe finds wrong with a whole page. It has to run inside that page's frame. */
export async function accessibilityFaults(page: Document) {
  const script = page.createElement('script');
  script.textContent = await (await fetch('/node_modules/axe-core/axe.min.js')).text();
  page.head.append(script);
  const { axe } = page.defaultView as unknown as { axe: typeof import('axe-core') };
  const { violations } = await axe.run(page);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`).join('\n');
}
