import type { SolitaireGame } from '../../src/index.js';

/** A game that leaves the visitor's saves and statistics alone. */
export function createGame(attributes: Record<string, string>): SolitaireGame {
  const game = document.createElement('solitaire-game');
  for (const [name, value] of Object.entries({
    'no-storage': '',
    loading: 'eager',
    ...attributes,
  })) {
    game.setAttribute(name, value);
  }
  return game;
}
