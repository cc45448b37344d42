import { stockMove, usesStock } from '../engine/moves.js';
import type { Move } from '../engine/ruleset.js';
import type { PileId } from '../engine/piles.js';
import { pileOf } from '../engine/position.js';
import { Choices, type Run } from '../game/choices.js';
import type { Narrator } from '../view/speech/narrator.js';
import type { Screen } from '../view/screen.js';
import { describeRefusal, describeTargets } from '../view/speech/narration.js';

/** What a player can do with the cards, whichever device they do it with. */
export class Hand {
  readonly #screen: Screen;
  readonly #narrator: Narrator;
  #hasGivenTip = false;

  constructor(screen: Screen, narrator: Narrator) {
    this.#screen = screen;
    this.#narrator = narrator;
  }

  /** A tap puts down what is held, or else plays or picks up the card. */
  tap(run: Run): void {
    const screen = this.#screen;
    if (screen.held) {
      if (!this.choose(run)) screen.hold();
    } else if (screen.picking) {
      this.choose(run);
    } else {
      const hadChoice = new Choices(screen.position!).targetsOf(run).length > 1;
      if (!this.quickPlay(run) || !hadChoice || this.#hasGivenTip) return;
      this.#hasGivenTip = true;
      this.#narrator.tell(screen.words.say('pickTip'));
    }
  }

  /** Picks the run up, or puts what is held on its pile. Returns whether that was allowed. */
  choose(run: Run): boolean {
    if (run.from === 'stock') return this.turnStock();
    return this.#screen.held ? this.putDown(run.from) : this.pickUp(run);
  }

  pickUp(run: Run): boolean {
    const screen = this.#screen;
    const { words, position } = screen;
    if (!this.canLift(run)) return false;
    screen.hold(run);
    this.#narrator.clearToast();
    const cards = words.run(pileOf(position!, run.from), run.count);
    this.#narrator.announce(words.say('pickedUp', { cards }));
    return true;
  }

  putDown(to: PileId): boolean {
    const { held, position, words } = this.#screen;
    if (to === held!.from) return this.putBack();
    const move = { ...held!, to };
    const refusal = new Choices(position!).whyNotPlace(move);
    return refusal ? this.#refuse(held!, describeRefusal(words, refusal)) : this.#make(move);
  }

  putBack(): true {
    this.#screen.hold();
    this.#narrator.announce(this.#screen.words.say('putBack'));
    return true;
  }

  /** Plays the run where the hint says, or else to its best place. Returns whether it moved. */
  quickPlay(run: Run): boolean {
    const { position, words, play } = this.#screen;
    if (run.from === 'stock') return this.turnStock();
    if (!this.canLift(run)) return false;
    const hint = play.adviser.advice?.move;
    const hinted = hint?.from === run.from && hint.count === run.count && !usesStock(hint);
    const move = hinted ? hint : new Choices(position!).bestMove(run);
    if (move) return this.#make(move);
    // A legal move that is seldom meant is left for the player to spell out.
    if (new Choices(position!).targetsOf(run).length) this.pickUp(run);
    else this.#refuse(run, describeTargets(words, position!, run));
    return false;
  }

  turnStock(): boolean {
    const { position, words } = this.#screen;
    const move = stockMove(position!);
    if (move) return this.#make(move);
    return this.#refuse({ from: 'stock', count: 1 }, words.say('stockSpent'));
  }

  /** Says why, when it cannot. */
  canLift(run: Run): boolean {
    const { position, words } = this.#screen;
    if (!pileOf(position!, run.from).pieces.length) return false;
    const refusal = new Choices(position!).whyNotLift(run);
    return !refusal || this.#refuse(run, describeRefusal(words, refusal));
  }

  #make(move: Move): boolean {
    return this.#screen.play.session.move(move, 'player');
  }

  #refuse(run: Run, reason: string): false {
    this.#narrator.tell(reason);
    for (const observer of this.#screen.refusalObservers) observer(run);
    return false;
  }
}
