import { moveOnto, stockMove, usesStock } from '../engine/moves.js';
import type { PileId } from '../engine/piles.js';
import { pileOf, type Position } from '../engine/position.js';
import type { Move } from '../engine/ruleset.js';
import { Choices, type Run } from '../session/play/choices.js';
import { lookedBackTo } from '../session/snapshot.js';
import type { ViewAccess, ViewModel } from '../view/model.js';
import { describeObjection, describeTargets } from '../view/speech/narration.js';
import { nameRun } from '../view/text/formats.js';
import { EMPTY_HAND, visibleRun } from '../view/view-state.js';
import type { ViewStore } from '../view/view-store.js';

/** What a player can do with the cards, whichever device they do it with. */
export class Hand {
  readonly #view: ViewAccess;
  readonly #store: ViewStore;
  readonly #onRefusal: (run: Run) => void;
  #hasGivenTip = false;

  constructor(view: ViewAccess, store: ViewStore, onRefusal: (run: Run) => void) {
    this.#view = view;
    this.#store = store;
    this.#onRefusal = onRefusal;
  }

  /** The position, as long as the player may touch it. */
  get position(): Position | undefined {
    const { game, pausedBy } = this.#view.model().snapshot;
    return pausedBy ? undefined : game?.position;
  }

  get choices(): Choices {
    return this.#now.choices;
  }

  isDrawPile(id: PileId): boolean {
    const { kind, role, pieces } = pileOf(this.#now.position, id);
    return role.tap === 'draw' || (kind === 'stock' && !pieces.length);
  }

  hold(held?: Run, dragging = false): void {
    this.#store.set({ held, dragging, targets: held && this.choices.targetsOf(held) });
  }

  /** The reader has used the game, and has not only passed over it. */
  noteTouch(): void {
    if (!this.#store.state.touched) this.#store.set({ touched: true });
  }

  moveCursor(run: Run): void {
    this.#store.set({ cursor: visibleRun(this.#now.position, run) });
  }

  /** A tap puts down what is held, or else plays or picks up the card. */
  tap(run: Run): void {
    const { snapshot, state, words, choices } = this.#now;
    if (state.held && this.#changesMind(run)) {
      this.hold();
      this.choose(run);
    } else if (state.held) {
      if (!this.choose(run)) this.hold();
    } else if (snapshot.preferences.picking) {
      this.choose(run);
    } else {
      const hadChoice = !this.#hasGivenTip && this.#hasRealChoice(choices.targetsOf(run));
      if (!this.quickPlay(run) || !hadChoice) return;
      this.#hasGivenTip = true;
      this.#store.tell(words.say('pickTip'));
    }
  }

  /** Picks the run up, or puts what is held on its pile. Returns whether that was allowed. */
  choose(run: Run): boolean {
    if (this.isDrawPile(run.from)) return this.draw();
    const { state, position } = this.#now;
    if (state.held) return this.putDown(run.from);
    return position.ruleset.playsOnPick ? this.quickPlay(run) : this.pickUp(run);
  }

  pickUp(run: Run): boolean {
    if (!this.canLift(run)) return false;
    const { words, position } = this.#now;
    this.hold(run);
    this.#store.set({ toast: undefined });
    const cards = nameRun(words, pileOf(position, run.from), run.count);
    this.#store.announce(words.say('pickedUp', { cards }));
    return true;
  }

  putDown(to: PileId): boolean {
    const { state, words, position, choices } = this.#now;
    const held = state.held!;
    if (to === held.from) return this.putBack();
    // A stock's face-up card may be drawn by hand, where that cannot be a try at a pair.
    const turn = stockMove(position);
    const isDraw = turn?.from === held.from && turn.to === to;
    if (isDraw && !pileOf(position, to).pieces.length) return this.#make(turn);
    const objection = choices.whyNotPlace({ ...held, to });
    return objection
      ? this.#refuse(held, describeObjection(words, objection), to)
      : this.#make(moveOnto(position, held.from, to, held.count));
  }

  putBack(): true {
    this.#store.set(EMPTY_HAND);
    this.#store.announce(this.#now.words.say('putBack'));
    return true;
  }

  /** Plays the run where the hint says, or else to its best place. Returns whether it moved. */
  quickPlay(run: Run): boolean {
    if (this.isDrawPile(run.from)) return this.draw();
    if (!this.canLift(run)) return false;
    const { snapshot, position, choices } = this.#now;
    const hint = snapshot.advice?.kind === 'hint' ? snapshot.advice.move : null;
    const hinted = hint?.from === run.from && hint.count === run.count && !usesStock(hint);
    const move = hinted && !hint.with ? hint : choices.bestMove(run);
    if (move) return this.#make(move);
    // A pair, or a legal move that is seldom meant, is left for the player to spell out.
    if (position.ruleset.pairsGoTo || choices.targetsOf(run).length) this.pickUp(run);
    else this.#refuse(run, this.#describeOptions(run));
    return false;
  }

  draw(): boolean {
    if (this.#isFrozen()) return false;
    const { words, choices } = this.#now;
    const outcome = choices.draw();
    if (outcome && 'from' in outcome) return this.#make(outcome);
    if (outcome) this.#refuse({ from: 'stock', count: 1 }, describeObjection(words, outcome));
    else this.#store.tell(words.say('noStock'));
    return false;
  }

  sayTargets(run: Run): void {
    if (!this.canLift(run)) return;
    this.#store.tell(this.#describeOptions(run), run.from, ...this.choices.targetsOf(run));
  }

  /** Says why, when it cannot. */
  canLift(run: Run): boolean {
    const { position, words, choices } = this.#now;
    if (!pileOf(position, run.from).pieces.length || this.#isFrozen()) return false;
    const objection = choices.whyNotLift(run);
    return !objection || this.#refuse(run, describeObjection(words, objection));
  }

  get #now(): ViewModel & { position: Position; choices: Choices } {
    const model = this.#view.model();
    const { position } = model.snapshot.game!;
    return { ...model, position, choices: new Choices(position) };
  }

  /** Where cards are paired, a tap on a free card that does not match picks that one instead. */
  #changesMind({ from }: Run): boolean {
    const { state, position, choices } = this.#now;
    const isOther = from !== state.held!.from && !state.targets!.includes(from);
    return !!position.ruleset.pairsGoTo && isOther && choices.liftable(from) > 0;
  }

  /** An earlier position, or a replay, can be read but not played, which it says. */
  #isFrozen(): boolean {
    const { snapshot, words } = this.#now;
    if (lookedBackTo(snapshot) === undefined && !snapshot.isFrozen) return false;
    this.#store.tell(words.say(snapshot.isFrozen ? 'cardsStay' : 'lookingBack'));
    return true;
  }

  /** Where the run can go or, if it can go nowhere, why. */
  #describeOptions(run: Run): string {
    const { words, position, choices } = this.#now;
    const targets = choices.targetsOf(run);
    const objection = !targets.length && choices.whyTooLong(run);
    return objection
      ? describeObjection(words, objection)
      : describeTargets(words, position, run, targets);
  }

  /** Empty piles of one kind are all the same place to a player. */
  #hasRealChoice(targets: PileId[]): boolean {
    const piles = targets.map((id) => pileOf(this.#now.position, id));
    return new Set(piles.map(({ id, kind, pieces }) => (pieces.length ? id : kind))).size > 1;
  }

  #make(move: Move): boolean {
    this.noteTouch();
    return this.#now.actions.send({ type: 'move', move, cause: 'player' });
  }

  #refuse(run: Run, reason: string, ...alsoAbout: PileId[]): false {
    this.#store.tell(reason, run.from, ...alsoAbout);
    this.#onRefusal(run);
    return false;
  }
}
