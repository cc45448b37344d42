// For games that build in one suit. There the cards that are out, in columns or at home, need one
// column for each copy of a card that has no copy of the rank below to lead it home.

import { SUIT_SIZE } from '../../engine/cards.js';
import { countCards, pileOf, pilesOf, type Position } from '../../engine/position.js';
import { faceOf, NOTHING, type Face } from './faces.js';
import type { Style } from './style.js';
import { unseenIn } from './unseen.js';

/** The share of the unseen cards that counts as coming out soon. */
export const SOON = 0.4;

/** How many copies of a card are out, and how many are unseen. */
export type Copies = [out: number, unseen: number];

/** The chance that at least so many copies of a card are out, if each unseen one is with chance `p`. */
function chanceOf([out, unseen]: Copies, copies: number, p: number): number {
  const more = copies - out;
  if (more <= 0 || more > unseen) return Number(more <= 0);
  return unseen === 1 ? p : more === 2 ? p * p : p * (2 - p);
}

/** The columns that the copies of a card can be expected to need, given those of the rank below. */
export function expectedColumns(card: Copies, below: Copies, p: number): number {
  return (
    chanceOf(card, 1, p) * (1 - chanceOf(below, 1, p)) +
    chanceOf(card, 2, p) * (1 - chanceOf(below, 2, p))
  );
}

/**
 * What each card of the waste costs, from the bottom, by the columns that the game will need if the
 * card stays there. It is negative for a card that would get in the way of others.
 */
export function crowdingCosts(position: Position, style: Style): number[] {
  const { ruleset } = position;
  const decks = ruleset.pack.length / NOTHING;
  const out: number[] = Array(NOTHING).fill(0);
  for (const pile of position.piles) {
    for (const { card } of pile.pieces.slice(unseenIn(position, pile))) {
      out[faceOf(card, ruleset)]++;
    }
  }
  const unseen = out.map((seen) => decks - seen);

  const columnsFor = (face: Face, p: number): number =>
    face < 4 || face >= NOTHING
      ? 0
      : expectedColumns([out[face], unseen[face]], [out[face - 4], unseen[face - 4]], p);

  const early = countCards(position, 'stock') / ruleset.pack.length;
  const late = 1 - early;
  const columns = pilesOf(position, 'tableau').length;
  let needed = out.reduce((sum, _, face) => sum + columnsFor(face, 0), 0);
  const columnsAround = (face: Face, p: number): number =>
    columnsFor(face, p) + columnsFor(face + 4, p);
  const costAround = (face: Face): number =>
    columnsAround(face, SOON) * (style.soonEarly * early + style.soonLate * late) +
    columnsAround(face, 1) * (style.finallyEarly * early + style.finallyLate * late) +
    Number(needed >= columns) * style.noSpare * early;

  // Starting with the whole waste out, its cards are put back one by one.
  return pileOf(position, 'waste').pieces.map(({ card }) => {
    const face = faceOf(card, ruleset);
    const ifPlayed = costAround(face);
    needed -= columnsAround(face, 0);
    out[face]--;
    needed += columnsAround(face, 0);
    const lowness = SUIT_SIZE - (face >> 2);
    return Math.round(
      costAround(face) - ifPlayed + (style.lowEarly * lowness - style.waitEarly) * early,
    );
  });
}
