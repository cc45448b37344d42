import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import { buriedCount } from './paint-cards.js';
import { hasTrail } from './waste-zone.js';

const DEAL_STEP_MS = 30;
const ROW_STEP_MS = 45;
const HOME_STEP_MS = 90;
/** Cards that follow a move wait until it has nearly landed. */
const FOLLOW_MS = 170;
/** However many cards go home at once, the last has left by then. */
const LONGEST_PROCESSION_MS = 1100;

interface PlaceInPile {
  pile: Pile;
  index: number;
}

/** One card's part in a change of position. It may stay in its pile. */
export interface Journey {
  id: number;
  from: PlaceInPile;
  to: PlaceInPile;
  delay: number;
}

export function isFaceUp({ pile, index }: PlaceInPile): boolean {
  return index >= pile.hidden;
}

export function changesPile({ from, to }: Journey): boolean {
  return from.pile.id !== to.pile.id;
}

export function isBuried({ pile, index }: PlaceInPile): boolean {
  return index < buriedCount(pile);
}

function isTab({ pile, index }: PlaceInPile): boolean {
  return hasTrail(pile) && index < pile.pieces.length - 1;
}

/** Whether there is anything of a journey to see. */
export function isSeen(journey: Journey): boolean {
  const { from, to } = journey;
  if (!changesPile(journey)) {
    // The tabs of a trail step along at once: a glide for each would slow every tap on the stock.
    const { fan, area } = to.pile.role;
    const isSquared = fan === 'none' && area !== 'columns';
    return !isSquared && [from, to].every((place) => !isBuried(place) && !isTab(place));
  }
  return !isBuried(to) || (isFaceUp(to) && !isBuried(from));
}

function placesOfCards(piles: readonly Pile[]): Map<number, PlaceInPile> {
  return new Map(
    piles.flatMap((pile) => pile.pieces.map(({ id }, index) => [id, { pile, index }])),
  );
}

/**
 * The cards of the piles that have changed. Those that go home by themselves, after the card that
 * the player moved, go one by one. So do those that a stock deals across the columns.
 */
export function journeysBetween(before: Position, after: Position, movedId?: number): Journey[] {
  // A move leaves the other piles as the very same objects.
  const starts = placesOfCards(before.piles.filter((pile, index) => pile !== after.piles[index]));
  const ends = placesOfCards(after.piles.filter((pile, index) => pile !== before.piles[index]));
  const journeys = [...ends].map(([id, to]) => ({ id, from: starts.get(id)!, to, delay: 0 }));
  const travelling = journeys.filter(changesPile);

  for (const journey of travelling) {
    const { from, to } = journey;
    const isDealt = from.pile.role.tap === 'draw' && to.pile.role.area === 'columns';
    if (isDealt) journey.delay = ROW_STEP_MS * to.pile.index;
  }
  const homeward = travelling
    .filter(({ id, to }) => to.pile.role.area === 'home' && id !== movedId)
    .sort((a, b) => a.to.index - b.to.index);
  const step = Math.min(HOME_STEP_MS, LONGEST_PROCESSION_MS / homeward.length);
  // The two cards of a pair leave together.
  const follows = homeward.length < travelling.length && !after.ruleset.pairsGoTo;
  const wait = follows ? FOLLOW_MS : 0;
  homeward.forEach((journey, place) => (journey.delay = wait + place * step));
  return journeys;
}

/** How long a card of a new deal waits before it leaves the pack. */
export function dealDelay({ index, role: { spot } }: Pile, row: number): number {
  return DEAL_STEP_MS * ((spot ? spot.x + spot.y : index) + row);
}
