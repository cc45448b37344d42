import type { SolitaireGame } from 'solitaire-game';
import type { HTMLAttributes } from 'svelte/elements';
import type { Attributes, Listeners, Properties } from './props.js';

export * from 'solitaire-game';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'solitaire-game': HTMLAttributes<SolitaireGame> & Properties & Attributes & Listeners;
  }
}
