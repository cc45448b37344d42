import type { ReactiveController } from 'lit';
import { isWon, pileOf, type Position } from '../../engine/position.js';
import type { Run } from '../../session/play/choices.js';
import { changesTable, type SessionEvent } from '../../session/events.js';
import type { DialogHost } from '../dialogs/dialog-host.js';
import type { ViewAccess } from '../model.js';
import { Animator, GLIDE_MS } from './animator.js';
import { celebrate } from './celebration/index.js';
import { dealOut, fly, lift, turn, type AnimationContext } from './flights.js';
import { changesPile, isFaceUp, isSeen, journeysBetween, type Journey } from './journeys.js';
import { cardNode, runNodes } from './nodes.js';
import type { TablePainter } from './table-painter.js';

const MARK_MS = 1100;

/** A journey, and how its card is before it. */
interface Departure extends Journey {
  node: HTMLElement;
  /** Where it is drawn, which may be in mid-flight. */
  translate: string;
  /** Where it is bound. */
  place: string;
}

function turnsOver({ from, to }: Journey): boolean {
  return isFaceUp(from) !== isFaceUp(to);
}

/** A column's styles change with its length, but its cards move only when it is short of room. */
function goesAnywhere(departure: Departure): boolean {
  const { node, place, translate } = departure;
  if (changesPile(departure) || turnsOver(departure)) return true;
  return place !== node.style.translate && translate !== getComputedStyle(node).translate;
}

/** Carries cards from where they were drawn to where they now are. Nothing ever waits for it. */
export class Motion implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #painter: TablePainter;
  readonly #dialogs: DialogHost;
  readonly #animator: Animator;
  #drawn?: Position;
  #departures: Departure[] = [];
  #lastChange?: SessionEvent;
  /** The first card of the last move that was not made by auto-play. */
  #movedId?: number;

  constructor(view: ViewAccess, painter: TablePainter, dialogs: DialogHost) {
    this.#dialogs = dialogs;
    this.#view = view;
    this.#painter = painter;
    this.#animator = new Animator(view.isInSight, () => view.model().snapshot.preferences.speed);
  }

  get isMoving(): boolean {
    return this.#animator.isRunning;
  }

  follow(events: readonly SessionEvent[]): void {
    for (const event of events) {
      if (changesTable(event) || event.type === 'win') this.#lastChange = event;
      if (event.type === 'deal') this.#drawn = undefined;
      if (event.type !== 'move' || event.cause === 'auto-play') continue;
      this.#movedId = pileOf(event.before, event.move.from).pieces.at(-event.move.count)?.id;
    }
  }

  /** Puts every card in its place at once. */
  finish(): void {
    this.#animator.finish();
  }

  /** Lets go of a dragged card. This glide and any move's add up to one straight line. */
  release(node: HTMLElement, transform: string): void {
    this.#animator.play(node, { transform: [transform, 'none'] });
    lift(this.#animator, node);
  }

  shake(run: Run): void {
    const transform = [0, -6, 6, -3, 0].map((percent) => `translateX(${percent}%)`);
    for (const node of runNodes(this.#view.root(), this.#position!, run)) {
      this.#animator.play(node, { transform }, { easing: 'linear', composite: 'add' });
    }
  }

  hostUpdate(): void {
    const [before, after] = [this.#drawn, this.#position];
    const root = this.#view.root();
    if (before === after) return;
    if (!before || !after || isWon(before)) this.finish();
    if (!before || !after || before.ruleset !== after.ruleset || this.#animator.isOff) return;

    this.#departures = journeysBetween(before, after, this.#movedId)
      .filter(isSeen)
      .map((journey) => {
        const node = cardNode(root, journey.id);
        const { translate } = getComputedStyle(node);
        return { ...journey, node, translate, place: node.style.translate };
      });
  }

  hostUpdated(): void {
    const position = (this.#drawn = this.#position);
    const change = this.#lastChange;
    // All are read before any sets off, so that the browser restyles once.
    const departures = this.#departures.splice(0).filter(goesAnywhere);
    const context: AnimationContext = {
      root: this.#view.root(),
      animator: this.#animator,
      painter: this.#painter,
    };
    for (const departure of departures) this.#travel(context, departure);
    this.#lastChange = this.#movedId = undefined;
    if (!position || this.#view.model().snapshot.pausedBy) return;
    if (change?.type === 'deal' && !change.resumed) dealOut(context, position);
    if (change?.type === 'win') {
      const wait = Math.max(0, ...departures.map(({ delay }) => delay));
      celebrate(
        context,
        position,
        this.#view.model().snapshot.statistics.won,
        wait,
        this.#dialogs.node,
      );
    }
  }

  hostDisconnected(): void {
    this.finish();
  }

  get #position(): Position | undefined {
    return this.#view.model().snapshot.game?.position;
  }

  #travel(context: AnimationContext, departure: Departure): void {
    const { node, translate, place, from, to, delay } = departure;
    const animator = this.#animator;
    if (changesPile(departure)) fly(context, node, departure, translate);
    else if (place !== node.style.translate) animator.play(node, [{ translate, offset: 0 }]);
    if (turnsOver(departure)) turn(animator, node, isFaceUp(to), delay);

    // A card from the stock is where the player is already looking.
    const isPlayed = changesPile(departure) && isFaceUp(from) && isFaceUp(to);
    if (isPlayed && departure.id === this.#movedId) {
      animator.holdAttribute(node, 'data-moved', GLIDE_MS + MARK_MS);
    }
  }
}
