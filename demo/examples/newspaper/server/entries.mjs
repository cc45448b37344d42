import { createHash } from 'node:crypto';
import { dailySeed, isWon, replay, toLayout } from 'solitaire-game/engine';
import { MOST_NAME_LENGTH, VARIANT } from '../edition.mjs';

/** The sender's fault, in words that the page can show. */
export class Refusal extends Error {}

/**
 * Tidies a name, and leaves it as text. Whoever shows it must not treat it as HTML.
 * @param {unknown} typed
 */
export function readName(typed) {
  const name = typeof typed === 'string' ? typed.normalize().replace(/\s+/g, ' ').trim() : '';
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) throw new Refusal('Give a name to go on the board.');
  if (name.length > MOST_NAME_LENGTH) {
    throw new Refusal(`A name has at most ${MOST_NAME_LENGTH} characters.`);
  }
  if (/[\p{Cc}\p{Bidi_Control}]/u.test(name)) {
    throw new Refusal('A name cannot have control characters in it.');
  }
  return name;
}

/**
 * The number of moves in which a record wins that day's deal. Anything else is refused.
 * @param {import('solitaire-game/engine').GameRecord} record
 * @param {string} day
 */
export function movesToWin(record, day) {
  let position;
  try {
    position = replay(record);
  } catch (error) {
    throw new Refusal(`That game does not replay. ${/** @type {Error} */ (error).message}`);
  }
  // A game from an arranged layout has no seed, so it stops here too.
  if (toLayout(position).variant !== VARIANT || record.seed !== dailySeed(VARIANT, day)) {
    throw new Refusal(`That game is not the deal of ${day}.`);
  }
  if (!isWon(position)) throw new Refusal('That game is not won yet.');
  // Only the sender's word, but it keeps an honest page's "Show me" off the board.
  if (record.assisted) throw new Refusal('A game that was played for you does not count.');
  return record.moves.length;
}

/**
 * The same for every copy of one win. Two readers who follow the same hints still differ in time.
 * @param {import('solitaire-game/engine').GameRecord} record
 */
export function fingerprintOf({ moves, elapsedMs }) {
  const line = moves.map(({ from, to, count }) => [from, to, count]);
  return createHash('sha256')
    .update(`${line} ${Math.round(elapsedMs)}`)
    .digest('base64');
}

/**
 * The id that a reader's browser has made up, if it sends one.
 * @param {unknown} sent
 */
export function readReader(sent) {
  if (sent === undefined || (typeof sent === 'string' && /^[\w-]{1,64}$/.test(sent))) return sent;
  throw new Refusal('A reader’s id has at most 64 letters, digits and hyphens.');
}
