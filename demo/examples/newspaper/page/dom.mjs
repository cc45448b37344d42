export const game = /** @type {import('solitaire-game').SolitaireGame} */ (
  document.querySelector('solitaire-game')
);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Strings among the children become text, never markup, so a reader's name is safe here.
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * Calls `show` with the game's state, now and whenever it changes.
 * @param {(state: typeof game.state) => void} show
 */
export function followState(show) {
  game.addEventListener('state-change', ({ detail }) => show(detail));
  show(game.state);
}
