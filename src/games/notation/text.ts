// What positions and moves have in common as text.

import { DECK, SUITS, type Card } from '../../engine/cards.js';
import { demand, messageOf, quote } from '../../engine/checks.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { CELL_NAMES } from './pile-names.js';

export const MAX_POSITION_LENGTH = 4000;
export const MAX_MOVES_LENGTH = 200_000;

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

export function checkText(what: string, text: unknown, most: number): asserts text is string {
  demand(typeof text === 'string', `${what} must be text, not ${quote(text)}.`);
  demand(text.length <= most, `${what} may have at most ${most} characters, not ${text.length}.`);
}

/** Undoes what editors and chat programs do to text, and spells every card in one way. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[\p{Pi}\p{Pf}"'`„‚,;]/gu, ' ')
    .replace(/(?<![\p{L}\d])([♠-♧])(10|[2-9atjqk])(?![\p{L}\d♠-♧])/giu, '$2$1')
    .replace(/[♠-♧]/g, (sign) => SUITS[SUIT_SIGNS.indexOf(sign) % SUITS.length]);
}

/** Empties the lines that start with `#`. One inside a comment is part of the comment. */
export function withoutRemarks(text: string): string {
  return text.replace(/(\{[^{}]*\})|^[^\S\n\r]*#.*/gm, '$1');
}

/** Undefined if the word is no card. */
export function cardIn(word: string): Card | undefined {
  const card = word.toUpperCase().replace(/^10/, 'T');
  return DECK.includes(card) ? card : undefined;
}

/** Runs a step of the reading, and says in its error where in the text it was. */
export function at<Value>(where: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Error(`${where}: ${messageOf(error)}`);
  }
}

/** The engine's words, with piles numbered from 1 as the text has them. */
export function inPlayersWords(cause: string, { places }: Ruleset): string {
  const column = places.at(-1)!.role.coveredBy ? 'place' : 'column';
  return cause.replace(/(tableau|cell|foundation)-(\d+)/g, (_, kind: string, index: string) =>
    kind === 'cell'
      ? `cell ${CELL_NAMES[+index]}`
      : `${kind === 'tableau' ? column : kind} ${+index + 1}`,
  );
}
