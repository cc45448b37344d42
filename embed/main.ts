import '../src/index.js';
import { applyParameter, readParameters, slotFor } from './parameters.js';

import.meta.glob('../src/locales/*.ts', { eager: true });

/** Any site may frame this page, and nothing that it posts is private. */
function post(type: string, detail: unknown): void {
  parent.postMessage({ source: 'solitaire-game', type, detail }, '*');
}

const game = document.createElement('solitaire-game');
for (const name of EVENT_NAMES) {
  game.addEventListener(name, (event) => post(name, (event as CustomEvent).detail));
}

const parameters = readParameters(location);
const refusals = [...parameters].flatMap(
  ([name, value]) => applyParameter(game, name, value) ?? [],
);
game.storageKey ||= slotFor(parameters);
document.body.append(game);

for (const message of refusals) {
  console.warn(`solitaire-game: ${message}`);
  post('game-error', { variant: game.variant, seed: game.seed, code: 'bad-parameter', message });
}

new ResizeObserver(([{ contentRect }]) => {
  post('resize', { height: Math.round(contentRect.height) });
}).observe(document.getElementById('natural-height')!);
