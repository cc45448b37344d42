import { targetOf, usesStock } from '../../engine/moves.js';
import type { Pile } from '../../engine/piles.js';
import { isCovered, type Position } from '../../engine/position.js';
import type { Run } from '../../session/play/choices.js';
import type { Geometry } from './geometry.js';
import type { Appearance, BoardModel } from '../model.js';
import type { Words } from '../text/words.js';
import type { OpenedColumn } from './opened-column.js';

/** All that a pile and its cards are drawn from. While this stays the same, so do they. */
export interface PileLook {
  pile: Pile;
  words: Words;
  geometry: Geometry;
  cardImage: Appearance['cardImage'];
  /** False on the first board, which is drawn before there is any input or motion. */
  canMove: boolean;
  opened?: OpenedColumn;
  covered: boolean;
  /** How many of the last cards are in the player's hand. */
  heldCount: number;
  dragging: boolean;
  /** How many of the last cards a hint would move. */
  hintCount: number;
  isHintedPlace: boolean;
  isTarget: boolean;
  /** How far from the end the table's tab stop is; 0 when it is on another pile. */
  cursorCount: number;
}

export function looksOf(
  { snapshot, state, words, appearance }: BoardModel,
  position: Position,
  geometry: Geometry,
  canMove: boolean,
): PileLook[] {
  const { held, targets = [], dragging, cursor, opened } = state;
  const hint = snapshot.advice?.kind === 'hint' ? snapshot.advice.move : null;
  const hintsAtStock = hint && usesStock(hint);
  return position.piles.map((pile) => {
    const countOf = (run?: Run | null): number => (run?.from === pile.id ? run.count : 0);
    return {
      pile,
      words,
      geometry,
      cardImage: appearance.cardImage,
      canMove,
      opened: pile === opened?.pile ? opened : undefined,
      covered: isCovered(position, pile),
      heldCount: countOf(held),
      dragging: dragging && !!countOf(held),
      hintCount: hintsAtStock ? 0 : countOf(hint),
      isHintedPlace: hintsAtStock ? pile.role.tap === 'draw' : !!hint && targetOf(hint) === pile.id,
      isTarget: targets.includes(pile.id),
      cursorCount: state.dialog === 'win' ? 0 : countOf(cursor),
    };
  });
}

export function isSameLook(look: PileLook, other?: PileLook): boolean {
  return (Object.keys(look) as (keyof PileLook)[]).every((key) => look[key] === other?.[key]);
}

/** The passing states of the card that is `count` from the end of a pile; 0 is the pile itself. */
export function statesOf(look: PileLook, count: number): Record<string, boolean> {
  const isHeld = count > 0 && count <= look.heldCount;
  return {
    covered: look.covered,
    selected: isHeld && !look.dragging,
    dragging: isHeld && look.dragging,
    hinted: (look.isHintedPlace && count <= 1) || (count > 0 && count <= look.hintCount),
    'drop-target': look.isTarget && count <= 1,
  };
}
