import type { SolitaireGame } from '../../src/index.js';

/** Keeps a group of radio buttons and the game on the table in step. */
export function connectGamePicker(game: SolitaireGame, picker: HTMLElement): void {
  picker.addEventListener('change', ({ target }) => {
    game.variant = (target as HTMLInputElement).value;
  });
  // The game's own menu, or a resumed save, can change the game too.
  game.addEventListener('deal', ({ detail }) => {
    for (const radio of picker.querySelectorAll('input')) {
      radio.checked = radio.value === detail.variant;
    }
  });
}
