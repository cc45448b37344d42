import { Refusal } from './entries.mjs';

/** @typedef {{ name: string, moves: number, late: boolean }} Entry */
/** @typedef {Entry & { reader: string, win: string }} SignedWin */

const PLACES = 50;

/** Each day's best wins, in memory. A real site would put a database behind these methods. */
export class Leaderboard {
  /** @type {Map<string, { rows: SignedWin[], wins: Set<string> }>} */
  #days = new Map();

  /**
   * A reader's id is left out, since whoever knew it could take their row.
   * @param {string} day
   * @returns {Entry[]}
   */
  entries(day) {
    const rows = this.#days.get(day)?.rows ?? [];
    return rows.map(({ name, moves, late }) => ({ name, moves, late }));
  }

  /**
   * Keeps each reader's fewest moves, with the earlier entry ahead in a tie. Returns the reader's
   * place, counted from 1, or null if the board is full of better wins.
   * @param {string} day
   * @param {SignedWin} entry
   */
  add(day, entry) {
    const { rows, wins } = this.#days.get(day) ?? { rows: [], wins: new Set() };
    if (wins.has(entry.win)) throw new Refusal('That win has already been signed.');
    const ranked = [...rows, entry].sort((a, b) => a.moves - b.moves);
    const best = ranked.findIndex(({ reader }) => reader === entry.reader);
    const kept = ranked.filter(({ reader }, index) => index === best || reader !== entry.reader);
    this.#days.set(day, { rows: kept.slice(0, PLACES), wins: wins.add(entry.win) });
    return best < PLACES ? best + 1 : null;
  }

  /** @param {string[]} days */
  keepOnly(days) {
    for (const day of this.#days.keys()) if (!days.includes(day)) this.#days.delete(day);
  }
}
