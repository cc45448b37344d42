import { DECK, type Card } from '../../engine/cards.js';
import { countLiftable, movesFrom, placementFault, targetOf } from '../../engine/moves.js';
import type { PileId } from '../../engine/piles.js';
import { isCovered, pileOf, type Position } from '../../engine/position.js';
import type { Move, Refusal } from '../../engine/ruleset.js';

/** The last `count` cards of a pile. */
export interface Run {
  from: PileId;
  count: number;
}

/** A refusal, with the cards that would have fitted where that is the trouble. */
export type Objection = Refusal & { wanted?: Card[] };

/** What a player may do in one position. It is how the view is told, without knowing a rule. */
export class Choices {
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  /** The piles that the run may be put on. */
  targetsOf({ from, count }: Run): PileId[] {
    return movesFrom(this.#position, pileOf(this.#position, from), count).map(targetOf);
  }

  /** The most cards of a pile that can be picked up together. */
  liftable(id: PileId): number {
    return countLiftable(this.#position, pileOf(this.#position, id));
  }

  whyNotLift({ from, count }: Run): Objection | undefined {
    const pile = pileOf(this.#position, from);
    if (count <= this.liftable(from)) return undefined;
    if (count > pile.pieces.length - pile.hidden) return { reason: 'faceDown' };
    if (isCovered(this.#position, pile)) return { reason: 'covered' };
    return this.#position.ruleset.whyNotLift(pile);
  }

  whyNotPlace({ from, to, count }: Move): Objection | undefined {
    const position = this.#position;
    const { ruleset } = position;
    const target = pileOf(position, to);
    const refusal = placementFault(position, pileOf(position, from), target, count);
    if (refusal?.reason !== 'noFit') return refusal;
    const wanted = DECK.filter(
      (card) => ruleset.pack.includes(card) && ruleset.accepts(target, card),
    );
    return { ...refusal, wanted };
  }

  /** Why a run cannot go to a pile that it fits. Undefined if it fits none. */
  whyTooLong(run: Run): Objection | undefined {
    return this.#position.piles
      .map(({ id }) => this.whyNotPlace({ ...run, to: id }))
      .filter((objection) => objection?.reason === 'tooMany')
      .sort((a, b) => b!.count! - a!.count!)[0];
  }

  /** What pressing the stock does, or why it does nothing. Undefined where there is no stock. */
  draw(): Move | Objection | undefined {
    return this.#position.ruleset.draw?.(this.#position);
  }

  /**
   * Where a tap sends a run. Among equally good places it takes the next to the right, so that
   * tapping again tries each in turn.
   */
  bestMove({ from, count }: Run): Move | undefined {
    const position = this.#position;
    const source = pileOf(position, from);
    if (source.role.tap !== 'play') return undefined;
    const merit = (move: Move): number => {
      const target = pileOf(position, targetOf(move));
      const comesNext = target.kind === source.kind && target.index > source.index;
      const liking = position.ruleset.tapMerit(source, target, count);
      return liking && 2 * liking + Number(comesNext);
    };
    return movesFrom(position, source, count)
      .filter(merit)
      .sort((a, b) => merit(b) - merit(a))[0];
  }
}
