import { oneEvent } from '@open-wc/testing';
import { servePage } from '../../support/host-pages.js';
import { add, forbidErrors, ready } from './page.js';

export const SCRIPT_PATH = '/dist/solitaire-game.min.js';
export const SCRIPT = `<script type="module" src="${SCRIPT_PATH}"></script>`;

/** A whole page of a host's, in a frame that covers the test page. */
export class Frame {
  readonly node = document.createElement('iframe');

  static serve(body: string, csp?: string) {
    return servePage(`<!doctype html><html lang="en"><meta charset="utf-8">${body}`, { csp });
  }

  static async open(body: string, { csp = '', sandbox = '' } = {}) {
    return Frame.at(await Frame.serve(body, csp), sandbox);
  }

  static async at(address: string, sandbox = '') {
    const frame = new Frame();
    const { node } = frame;
    node.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0;background:#fff';
    if (sandbox) node.setAttribute('sandbox', sandbox);
    node.src = address;
    await frame.#load(() => add().append(node));
    return frame;
  }

  /** The page's window, with whatever its scripts have put there. */
  get view() {
    return this.node.contentWindow as Window & Record<string, never>;
  }

  get games() {
    return [...(this.node.contentDocument?.querySelectorAll('solitaire-game') ?? [])];
  }

  get game() {
    return this.games[0];
  }

  reload() {
    return this.#load(() => this.view.location.reload());
  }

  visit(address: string) {
    return this.#load(() => this.view.location.replace(address));
  }

  async #load(navigate: () => void) {
    const loaded = oneEvent(this.node, 'load');
    navigate();
    await loaded;
    if (this.node.contentDocument) forbidErrors(this.view);
    for (const game of this.games) if (game.updateComplete) await ready(game);
  }
}
