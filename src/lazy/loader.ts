// All that a reader fetches who never comes near a game.

import { observeNearView } from '../host/near-view.js';
import type { SolitaireGame } from '../solitaire-game.js';
import { Placeholder } from './placeholder.js';

const TAG = 'solitaire-game';
/** In the address of a copy that was fetched only to learn where the element is. */
const FRESH = 'fresh';

const placeholders: Placeholder[] = [];
let loading: Promise<typeof SolitaireGame> | undefined;
let failures = 0;

const isFreshCopy = new URL(import.meta.url).searchParams.has(FRESH);

async function loadFreshCopy(slashes: string): Promise<typeof SolitaireGame> {
  const address = new URL(import.meta.url);
  address.pathname = address.pathname.replace(/[^/]+$/, `${slashes}$&`);
  address.searchParams.set(FRESH, `${Date.now()}`);
  return (await import(/* @vite-ignore */ address.href)).load();
}

async function importElement(): Promise<typeof SolitaireGame> {
  try {
    return (await import('./element.js')).SolitaireGame;
  } catch (error) {
    if (isFreshCopy) throw error;
    // This file may be older than the site, and name one that is gone.
    // Firefox never asks again for an address that has failed, but one more slash makes a new one.
    return loadFreshCopy('').catch(() => loadFreshCopy('/'.repeat(++failures)));
  }
}

/** Fetches and defines the element now, for a script that wants its methods. Gives its class. */
export function load(): Promise<typeof SolitaireGame> {
  return (loading ??= importElement().catch((error) => {
    loading = undefined;
    for (const placeholder of placeholders) placeholder.showFailure(error);
    throw error;
  }));
}

function watchPage(): void {
  // The placeholders tell the reader and the page of a failure.
  const loadQuietly = (): void => void load().catch(() => {});
  const nearView = observeNearView(document, loadQuietly);
  const games = document.getElementsByTagName(TAG);
  const eagerGames = new WeakSet<Element>();
  const findGames = (): void => {
    for (const game of games) {
      if (!game.shadowRoot) {
        placeholders.push(new Placeholder(game, loadQuietly));
        nearView.observe(game);
      }
      if (eagerGames.has(game) || !/^\s*eager\s*$/i.test(game.getAttribute('loading')!)) continue;
      eagerGames.add(game);
      loadQuietly();
    }
  };
  const changes = new MutationObserver(findGames);
  changes.observe(document, { subtree: true, childList: true, attributeFilter: ['loading'] });
  addEventListener('beforeprint', () => games.length && loadQuietly());
  findGames();

  void customElements.whenDefined(TAG).then(() => {
    changes.disconnect();
    nearView.disconnect();
    for (const placeholder of placeholders.splice(0)) void placeholder.remove();
  });
}

if (!isFreshCopy && !customElements.get(TAG)) watchPage();
