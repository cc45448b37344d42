import type { Card } from './engine/cards.js';
import type { Move } from './engine/ruleset.js';
import type { ErrorCode, GameIdentity, MoveCause, WinFacts } from './session/events.js';
import type { GameState } from './session/snapshot.js';

/** What each event's detail holds besides the game's identity. */
interface EventFacts {
  deal: { resumed: boolean; day: string | null };
  move: Move & { cards: Card[]; cause: MoveCause; moveCount: number };
  undo: Move & { cards: Card[]; moveCount: number };
  win: WinFacts;
  stuck: { moveCount: number };
  'state-change': GameState;
  'game-error': { code: ErrorCode; message: string };
}

/** The events of `<solitaire-game>`, by name. */
export type SolitaireEventMap = {
  [Name in keyof EventFacts]: CustomEvent<GameIdentity & EventFacts[Name]>;
};
