import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SolitaireGame } from 'solitaire-game';
import type { Attributes, Listeners } from './props.js';

export * from 'solitaire-game';

// Attribute names, unlike property names, also work in markup rendered on a server.
type Props = DetailedHTMLProps<HTMLAttributes<SolitaireGame>, SolitaireGame> &
  Omit<Attributes, 'show-score'> & { 'show-score'?: boolean | 'false' | null } & Listeners;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'solitaire-game': Props;
    }
  }
}
