import type { EventFacts, EventName, GameIdentity } from './game/event-details.js';

/** The events of `<solitaire-game>`, by name. */
export type SolitaireEventMap = {
  [Name in EventName]: CustomEvent<GameIdentity & EventFacts[Name]>;
};
