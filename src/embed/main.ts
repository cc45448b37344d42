import '../index.js';
import { applyParameter, readParameters, storageKeyFor } from './parameters.js';

import.meta.glob('../locales/*.ts', { eager: true });

/** Any site may frame this page, and nothing that it posts is private. */
function post(type: string, detail: unknown): void {
  parent.postMessage({ source: 'solitaire-game', type, detail }, '*');
}

const game = document.createElement('solitaire-game');
for (const name of EVENT_NAMES) {
  game.addEventListener(name, (event) => post(name, (event as CustomEvent).detail));
}

const parameters = readParameters(location);
const accepted: [string, string][] = [];
const refusals: string[] = [];
for (const [name, value] of parameters) {
  const refusal = applyParameter(game, name, value);
  if (refusal) refusals.push(refusal);
  else accepted.push([name, value]);
}
// A link to the frame needs the parameters that set the game up, and no others.
if (game.dealLinks === true) game.dealLinks = `?${new URLSearchParams(accepted)}`;
game.storageKey ||= storageKeyFor(parameters);
document.body.append(game);

for (const message of refusals) {
  console.warn(`solitaire-game: ${message}`);
  post('game-error', { variant: game.variant, seed: game.seed, code: 'bad-parameter', message });
}

new ResizeObserver(([{ contentRect }]) => {
  post('resize', { height: Math.round(contentRect.height) });
}).observe(document.getElementById('natural-height')!);
