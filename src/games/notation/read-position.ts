// The second half of reading a position: where the cards go that it does not name.

import { rankAt, SUIT_SIZE, type Card } from '../../engine/cards.js';
import { demand, messageOf } from '../../engine/checks.js';
import { positionFrom } from '../../engine/deal.js';
import { readLayout, toLayout } from '../../engine/layout.js';
import type { PileId } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import type { DealtPile, Ruleset } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
import { readLines, THE_REST, UNNAMED, type WrittenPile } from './read-lines.js';
import { checkText, inPlayersWords, MAX_POSITION_LENGTH } from './text.js';

/** Published positions depend on the order that this gives, so it must never change. */
const ORDER_OF_UNNAMED = 'unnamed';
const MOST_LISTED = 8;

type Piles = Map<PileId, WrittenPile>;

function take(cards: Card[], card: Card): boolean {
  const index = cards.indexOf(card);
  return index >= 0 && !!cards.splice(index, 1);
}

function unnamedCards({ pack }: Ruleset, piles: Piles): Card[] {
  const rest = [...pack];
  for (const { where, cards } of piles.values()) {
    for (const card of cards.filter((each) => each !== UNNAMED && each !== THE_REST)) {
      const cause = pack.includes(card) ? 'is there too often' : 'is not in this game’s pack';
      demand(take(rest, card), `${where}: ${card} ${cause}.`);
    }
  }
  return shuffled(rest, ORDER_OF_UNNAMED);
}

/** The foundations that have just these cards on them, if there can be any. */
function stackUp(
  { pack, baseRank, places, pairsGoTo }: Ruleset,
  cards: Card[],
): Card[][] | undefined {
  if (pairsGoTo) return [cards];
  const homes = places.filter(({ kind }) => kind === 'foundation');
  const rest = [...cards];
  const bases = pack.filter(([rank]) => rank === baseRank).slice(0, homes.length);
  const stacks = bases.map(([, suit]) => {
    const stack: Card[] = [];
    const next = (): Card => rankAt(stack.length, baseRank) + suit;
    while (stack.length < SUIT_SIZE && take(rest, next())) stack.push(next());
    return stack;
  });
  const isBroken = homes[0]?.role.wholeRuns && stacks.some(({ length }) => length % SUIT_SIZE);
  return rest.length || isBroken ? undefined : stacks;
}

/** Puts the unnamed cards on the piles, and returns those that have no place. */
function placeUnnamed(ruleset: Ruleset, piles: Piles, hasFoundations: boolean): Card[] {
  const rest = unnamedCards(ruleset, piles);
  const all = [...piles.values()];
  const leavesSome = all.some(({ cards }) => cards.includes(UNNAMED));
  for (const pile of all) {
    pile.cards = pile.cards.map((card) => {
      demand(card !== UNNAMED || rest.length, `${pile.where}: no card is left for a ?.`);
      return card === UNNAMED ? rest.pop()! : card;
    });
  }
  for (const [id, pile] of piles) {
    if (!pile.cards.includes(THE_REST)) continue;
    demand(id === 'waste', `${pile.where}: only the waste takes ${THE_REST} for all other cards.`);
    pile.cards = pile.cards.flatMap((card) => (card === THE_REST ? rest.splice(0) : card));
  }

  const where = 'The cards that are not named';
  const stacks = !hasFoundations && !leavesSome && stackUp(ruleset, rest);
  if (stacks) {
    stacks.forEach((cards, index) => piles.set(`foundation-${index}`, { where, cards, hidden: 0 }));
    return [];
  }
  if (!ruleset.draw) return rest;
  piles.set('stock', { where, cards: [...rest, ...(piles.get('stock')?.cards ?? [])], hidden: 0 });
  return [];
}

function dealtPiles({ places, longestColumn }: Ruleset, piles: Piles): DealtPile[] {
  return places.map(({ id, kind, role }) => {
    const { cards = [], hidden = 0 } = piles.get(id) ?? {};
    const isCovered = role.coveredBy?.some((other) => piles.get(other)?.cards.length);
    // Where covered cards are always face down, the brackets may be left out.
    const isAllDown = kind === 'stock' || (isCovered && longestColumn.down);
    const down = isAllDown ? Math.max(0, cards.length - Number(!!role.showsTop)) : hidden;
    return { down: cards.slice(0, down), up: cards.slice(down) };
  });
}

/**
 * The position that some text describes. A mistake throws an error that names its line. One that
 * is `onlyShown` may lack cards, and need not be one that the rules allow.
 */
export function readPosition(ruleset: Ruleset, text: unknown, onlyShown = false): Position {
  checkText('A position', text, MAX_POSITION_LENGTH);
  const { piles, redealsUsed, hasFoundations } = readLines(ruleset, text);
  const missing = placeUnnamed(ruleset, piles, hasFoundations);
  const position = positionFrom(ruleset, dealtPiles(ruleset, piles), redealsUsed);
  if (onlyShown) return position;

  const listed = ruleset.pack.filter((card) => missing.includes(card)).slice(0, MOST_LISTED);
  const more = missing.length > MOST_LISTED ? ` and ${missing.length - MOST_LISTED} more` : '';
  demand(!missing.length, `The position has no place for ${listed.join(', ')}${more}.`);
  try {
    return readLayout(ruleset, toLayout(position));
  } catch (error) {
    const cause = messageOf(error);
    const where = piles.get(cause.split(' ')[0] as PileId)?.where ?? 'The position';
    throw new Error(`${where}: ${inPlayersWords(cause, ruleset)}`);
  }
}
