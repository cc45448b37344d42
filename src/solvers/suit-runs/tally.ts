import { heightAt, SLOT_COUNT, type Slot } from './slots.js';

/** No card is out. The 2 under each suit stands for its two foundations. */
const NO_COPIES = Array.from({ length: SLOT_COUNT }, (_, slot) => (heightAt(slot) < 0 ? 2 : 0));

/** The cards that are out, on a foundation or in a column, without regard to where they lie. */
export class Tally {
  /** How many copies of each card are out. */
  readonly #copies: number[];
  /** The columns left empty when the cards are packed tightly; negative if they cannot fit. */
  spare: number;

  constructor(spare: number, copies: readonly number[] = NO_COPIES) {
    this.spare = spare;
    this.#copies = copies.slice();
  }

  clone(): Tally {
    return new Tally(this.spare, this.#copies);
  }

  add(card: Slot): void {
    this.spare -= this.columnCost(card);
    this.#copies[card]++;
  }

  remove(card: Slot): void {
    this.#copies[card]--;
    this.spare += this.columnCost(card);
  }

  copiesOf(card: Slot): number {
    return this.#copies[card];
  }

  has(card: Slot): boolean {
    return this.#copies[card] > 0;
  }

  /** Whether the card can be played to some arrangement of these cards. */
  canTake(card: Slot): boolean {
    if (this.spare) return this.spare > 0;
    return this.#fitsColumn(card) || (this.#extendsRun(card) && this.#allBelowAreOut(card, 1));
  }

  /** Whether a card that can be taken has only its suit's higher foundation to go to. */
  needsHigherFoundation(card: Slot): boolean {
    const fitsLowerFoundation = this.#copies[card] === 1 && this.#allBelowAreOut(card, 2);
    return !this.spare && !this.#fitsColumn(card) && !fitsLowerFoundation;
  }

  /** Whether the card has a place that no other card can come to need, so waiting gains nothing. */
  gainsNothingByWaiting(card: Slot, twinIsInStock: boolean): boolean {
    return (
      (this.#fitsColumn(card) && (!twinIsInStock || this.#copies[card + 1] === 2)) ||
      this.#allBelowAreOut(card, 2)
    );
  }

  /** A card needs a column of its own, less one for each neighbour that it can join. */
  columnCost(card: Slot): number {
    return 1 - Number(this.#fitsColumn(card)) - Number(this.#extendsRun(card));
  }

  /** Whether some column must end in the next rank up. */
  #fitsColumn(card: Slot): boolean {
    return this.#copies[card + 1] > this.#copies[card];
  }

  /** Whether some run, in a column or on a foundation, must stop at the next rank down. */
  #extendsRun(card: Slot): boolean {
    return this.#copies[card - 1] > this.#copies[card];
  }

  #allBelowAreOut(card: Slot, copies: number): boolean {
    for (let lower = card - heightAt(card); lower < card; lower++) {
      if (this.#copies[lower] < copies) return false;
    }
    return true;
  }
}
