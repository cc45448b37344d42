/** @typedef {{ name: string, moves: number, late: boolean }} Entry */

const PLACES = 50;

/** Each day's best wins, in memory. A real site would put a database behind these methods. */
export class Leaderboard {
  /** @type {Map<string, Entry[]>} */
  #days = new Map();

  /** @param {string} day */
  entries(day) {
    return this.#days.get(day) ?? [];
  }

  /**
   * Keeps each name's fewest moves, with the earlier entry ahead in a tie. Returns the name's
   * place, counted from 1, or null if the board is full of better wins.
   * @param {string} day
   * @param {Entry} entry
   */
  add(day, entry) {
    /** @param {Entry} other */
    const sameName = (other) => other.name.toLowerCase() === entry.name.toLowerCase();
    const ranked = [...this.entries(day), entry].sort((a, b) => a.moves - b.moves);
    const best = ranked.findIndex(sameName);
    const kept = ranked.filter((other, index) => index === best || !sameName(other));
    this.#days.set(day, kept.slice(0, PLACES));
    return best < PLACES ? best + 1 : null;
  }

  /** @param {string[]} days */
  keepOnly(days) {
    for (const day of this.#days.keys()) if (!days.includes(day)) this.#days.delete(day);
  }
}
