import {
  colorOf,
  countKings,
  KINGS,
  lowestOf,
  nextHome,
  safeCards,
  seatsFor,
  surplus,
  type CardNumber,
} from './sets.js';
import { AT_HOME, FREE, HOMEWARD, IN_TALON, TOPS, type KlondikeTable, type Step } from './table.js';

/** The black and the red cards that have a seat waiting, and then those that could go home. */
export type Openings = Int32Array;

const SEATED = 0;
const HOMEBOUND = 2;

export function newOpenings(): Openings {
  return new Int32Array(4);
}

export function findOpenings(table: KlondikeTable, openings: Openings): void {
  const { words } = table;
  const hasColumn = countKings(table.inRuns(0), table.inRuns(1)) < words[FREE];
  for (let color = 0; color < 2; color++) {
    const inColumns = table.inRuns(color) | words[TOPS + color];
    // Either of two like cards can be uncovered, if one of them is.
    const uncovered = surplus(inColumns, seatsFor(table.inRuns(1 - color)));
    openings[SEATED + 1 - color] = (uncovered >> 2) | (hasColumn ? KINGS : 0);
    openings[HOMEBOUND + color] =
      nextHome(words[AT_HOME + color]) & (words[IN_TALON + color] | (inColumns & uncovered));
  }
}

function safeOf({ words }: KlondikeTable, color: number): number {
  return safeCards(words[AT_HOME + color], words[AT_HOME + 1 - color]);
}

/** A step home that cannot spoil a win. Drawing a card may, unless the talon is open. */
export function safeStep(table: KlondikeTable, openings: Openings): Step | undefined {
  for (let color = 0; color < 2; color++) {
    const held = table.talonIsOpen ? 0 : table.words[IN_TALON + color];
    const cards = openings[HOMEBOUND + color] & safeOf(table, color) & ~held;
    if (cards) return lowestOf(cards, color) + HOMEWARD;
  }
  return undefined;
}

/** A card that has a seat can go home from there, so it needs only the one step. */
function pushNew(steps: Step[], card: CardNumber, openings: Openings, tried: Openings): void {
  const to = openings[SEATED + colorOf(card)] & (1 << card) ? SEATED : HOMEBOUND;
  const word = to + colorOf(card);
  if (openings[word] & ~tried[word] & (1 << card)) steps.push(to ? card + HOMEWARD : card);
}

/**
 * Adds the steps worth trying, the most promising last. `tried` holds the openings of the table
 * that this one only rearranges: no card is made loose by one of those a second time.
 */
export function pushSteps(
  table: KlondikeTable,
  openings: Openings,
  tried: Openings,
  steps: Step[],
): void {
  for (let color = 0; color < 2; color++) {
    const home = table.words[AT_HOME + color];
    let cards = home & ~(home >> 2) & openings[SEATED + color] & ~safeOf(table, color);
    for (; cards; cards &= cards - 1) steps.push(lowestOf(cards, color));
  }
  for (let places = table.reachable(); places; places &= places - 1) {
    pushNew(steps, table.talon[lowestOf(places, 0)], openings, tried);
  }
  for (let color = 0; color < 2; color++) {
    let cards = openings[HOMEBOUND + color] & table.inRuns(color);
    for (; cards; cards &= cards - 1) steps.push(lowestOf(cards, color) + HOMEWARD);
  }
  for (const card of table.columns) {
    if (table.has(TOPS, card)) pushNew(steps, card, openings, tried);
  }
}
