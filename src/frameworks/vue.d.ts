import type { SolitaireEventMap, SolitaireGame } from 'solitaire-game';
import type { EmitFn, EmitsToProps, HTMLAttributes, PublicProps } from 'vue';
import type { Properties } from './props.js';

export * from 'solitaire-game';

type Emits = { [Name in keyof SolitaireEventMap]: (event: SolitaireEventMap[Name]) => void };

// Vue's template checker reads a tag's props and events from these two members of its instance.
type Tag = new () => SolitaireGame & {
  $props: Properties & EmitsToProps<Emits> & HTMLAttributes & PublicProps;
  $emit: EmitFn<Emits>;
};

declare module 'vue' {
  interface GlobalComponents {
    'solitaire-game': Tag;
  }
}
