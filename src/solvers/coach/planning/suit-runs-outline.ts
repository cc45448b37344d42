import { cardsOf } from '../../../engine/cards.js';
import { pileOf, pilesOf, type Position } from '../../../engine/position.js';
import { heightAt, SLOT_COUNT, slotOf, suitAt, type Slot } from '../../suit-runs/slots.js';
import { Tally } from '../../suit-runs/tally.js';
import type { Face } from '../faces.js';
import { unseenCards } from '../unseen.js';
import { appealOf } from './appeal.js';
import { TURN, type Outline, type Step } from './outline.js';

const PLAY: Step = 0;

/** For Three's Company and games like it, where the only choice is whether to play the waste's card. */
class SuitRunsOutline implements Outline {
  readonly mostPlayouts = 6000;
  readonly worthwhile = 0.003;
  readonly unseen: readonly Slot[];
  readonly #out: Tally;
  readonly #waste: Slot[];
  /** How many copies of each card are still in the stock. */
  readonly #toCome: number[];
  #turned: number;

  constructor(unseen: readonly Slot[], out: Tally, waste: Slot[], toCome: number[], turned = 0) {
    this.unseen = unseen;
    this.#out = out;
    this.#waste = waste;
    this.#toCome = toCome;
    this.#turned = turned;
  }

  get isWon(): boolean {
    return !this.#waste.length && this.#turned === this.unseen.length;
  }

  get key(): string {
    return `${this.#waste.length} ${this.#turned}`;
  }

  dealt(unseen: readonly Slot[]): Outline {
    const [waste, toCome] = [this.#waste.slice(), this.#toCome.slice()];
    return new SuitRunsOutline(unseen, this.#out.clone(), waste, toCome, this.#turned);
  }

  steps(): Step[] {
    const card = this.#waste.at(-1);
    if (!card || !this.#out.canTake(card)) return [TURN];
    return this.#out.gainsNothingByWaiting(card, this.#toCome[card] > 0) ? [PLAY] : [PLAY, TURN];
  }

  /** It plays the waste's card if that, with some of the cards beneath it, has appeal. */
  habit(): Step | undefined {
    const out = this.#out;
    const waste = this.#waste;
    const inStock = this.unseen.length - this.#turned;
    let appeal = 0;
    let left = waste.length;
    while (left && appeal <= 0 && this.#canPlay(waste[left - 1])) {
      appeal += inStock ? this.#play(waste[--left], inStock) : 1;
    }
    while (left < waste.length) out.remove(waste[left++]);
    return appeal > 0 ? PLAY : inStock ? TURN : undefined;
  }

  take(step: Step): boolean {
    if (step === PLAY) {
      this.#out.add(this.#waste.pop()!);
      return false;
    }
    const card = this.unseen[this.#turned++];
    this.#toCome[card]--;
    this.#waste.push(card);
    return true;
  }

  faceOf(): Face {
    const card = this.#waste.at(-1)!;
    return heightAt(card) * 4 + suitAt(card);
  }

  /** The higher foundation will have been built past a card whose twin is out. */
  #canPlay(card: Slot): boolean {
    const out = this.#out;
    return out.canTake(card) && !(out.has(card) && out.needsHigherFoundation(card));
  }

  /** Brings a card out, and returns the appeal of doing so. */
  #play(card: Slot, inStock: number): number {
    const out = this.#out;
    const copies = (slot: Slot): number => 3 * out.copiesOf(slot) + this.#toCome[slot];
    const neighbours = 81 * copies(card - 1) + 9 * copies(card) + copies(card + 1);
    const wasFull = !out.spare;
    out.add(card);
    return appealOf(neighbours, heightAt(card), Number(!out.spare) - Number(wasFull), inStock);
  }
}

/** Only for a position that `fitsSuitRuns`. */
export function suitRunsOutline(position: Position): Outline {
  const slotFor = (card: string): Slot => slotOf(card, position.ruleset.baseRank);
  const columns = pilesOf(position, 'tableau');
  const out = new Tally(columns.length);
  for (const { pieces } of [...pilesOf(position, 'foundation'), ...columns]) {
    for (const { card } of pieces) out.add(slotFor(card));
  }
  const unseen = unseenCards(position).map(slotFor);
  const toCome: number[] = Array(SLOT_COUNT).fill(0);
  for (const card of unseen) toCome[card]++;
  const waste = cardsOf(pileOf(position, 'waste').pieces).map(slotFor);
  return new SuitRunsOutline(unseen, out, waste, toCome);
}
