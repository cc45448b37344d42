import { LINK_PARAMETER, REPLAY_PARAMETER } from '../games/read-code.js';
import '../single-file.js';
import { hostAddress, hostLinkAddress, tallestFrame } from './host-page.js';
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
// A link to the frame itself needs the parameters that set the game up, and no others.
const ownQuery = new URLSearchParams(accepted);
if (game.dealLinks === true) game.dealLinks = hostLinkAddress() ?? `?${ownQuery}`;

// A link to the page has its deal in the page's address, and the element looks for it in the frame's.
const linkedDeal = game.dealLinks && hostAddress?.searchParams.get(LINK_PARAMETER);
if (linkedDeal) {
  ownQuery.set(LINK_PARAMETER, linkedDeal);
  const linkedMoves = hostAddress!.searchParams.get(REPLAY_PARAMETER);
  if (linkedMoves) ownQuery.set(REPLAY_PARAMETER, linkedMoves);
  history.replaceState(null, '', `?${ownQuery}`);
}
game.storageKey ||= storageKeyFor(parameters);
document.body.append(game);

for (const message of refusals) {
  console.warn(`solitaire-game: ${message}`);
  post('game-error', { variant: game.variant, seed: game.seed, code: 'bad-parameter', message });
}

// A diagram is as tall as its cards need. Anything else fills the frame, at a height that suits it.
const isDiagram = game.state.mode === 'diagram';
if (isDiagram) game.style.height = 'auto';
new ResizeObserver(([{ contentRect }]) => {
  const height = Math.round(contentRect.height);
  post('resize', { height: isDiagram ? height : Math.min(height, tallestFrame()) });
}).observe(isDiagram ? game : document.getElementById('natural-height')!);
