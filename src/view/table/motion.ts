import type { ReactiveController } from 'lit';
import { pilesOf, type Position } from '../../engine/position.js';
import type { Run } from '../../session/choices.js';
import type { SessionEvent } from '../../session/events.js';
import { celebrate } from './celebration.js';
import type { ViewAccess } from '../model.js';
import { cardNode, pileNode, runNodes } from './nodes.js';

const GLIDE_MS = 240;
const GLIDE: KeyframeAnimationOptions = {
  duration: GLIDE_MS,
  easing: 'cubic-bezier(.2,.8,.3,1)',
  fill: 'backwards',
};
const DEAL_STAGGER_MS = 30;
const FLYING_LAYER = 200;

/** How a card is before a change. */
interface Departure {
  node: HTMLElement;
  /** Where it is drawn, which may be in mid-flight. */
  translate: string;
  /** Where it is bound. */
  place: string;
  pile: string;
  faceUp: boolean;
}

/** Carries cards from where they were drawn to where they now are. Nothing ever waits for it. */
export class Motion implements ReactiveController {
  readonly #view: ViewAccess;
  readonly #running = new Set<Animation>();
  #drawn?: Position;
  #departures: Departure[] = [];
  #lastChange?: SessionEvent;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  get isMoving(): boolean {
    return this.#running.size > 0;
  }

  follow(events: readonly SessionEvent[]): void {
    for (const event of events) {
      if (['deal', 'move', 'undo', 'win', 'close'].includes(event.type)) this.#lastChange = event;
      if (event.type === 'deal') this.#drawn = undefined;
    }
  }

  /** Puts every card in its place at once. */
  finish(): void {
    for (const animation of this.#running) animation.finish();
  }

  /** Lets go of a dragged card. This glide and any move's add up to one straight line. */
  release(node: HTMLElement, transform: string): void {
    this.#animate(node, { transform: [transform, 'none'] });
    this.#lift(node);
  }

  hostUpdate(): void {
    const before = this.#drawn;
    const after = this.#view.model().snapshot.game?.position;
    const root = this.#view.root();
    if (before === after) return;
    if (!before || !after || root.querySelector('.win-veil')) this.finish();
    if (!before || !after) return;

    // A move leaves the other piles as the very same objects.
    const changed = before.piles.filter((pile, index) => pile !== after.piles[index]);
    this.#departures = changed.flatMap(({ id }) =>
      [...root.querySelectorAll<HTMLElement>(`.card[data-pile=${id}]:not(.buried)`)].map(
        (node) => ({
          node,
          translate: getComputedStyle(node).translate,
          place: node.style.translate,
          pile: id,
          faceUp: node.matches('.face-up'),
        }),
      ),
    );
  }

  hostUpdated(): void {
    const position = (this.#drawn = this.#view.model().snapshot.game?.position);
    const change = this.#lastChange;
    this.#lastChange = undefined;
    for (const departure of this.#departures.splice(0)) this.#travel(departure);
    if (!position) return;
    if (change?.type === 'deal' && !change.resumed) this.#deal(position);
    if (change?.type === 'win') celebrate(this.#view.root(), position, this.#animate.bind(this));
  }

  hostDisconnected(): void {
    this.finish();
  }

  #deal(position: Position): void {
    const root = this.#view.root();
    const { translate } = pileNode(root, position.piles[0].id).style;
    for (const { id: pile, pieces, index } of pilesOf(position, 'tableau')) {
      pieces.forEach(({ id }, row) => {
        const node = cardNode(root, id);
        const delay = DEAL_STAGGER_MS * (index + row);
        this.#travel({ node, translate, place: translate, pile, faceUp: false }, delay);
      });
    }
  }

  #travel({ node, translate, place, pile, faceUp }: Departure, delay = 0): void {
    if (place !== node.style.translate) this.#animate(node, [{ translate, offset: 0 }], { delay });
    if (pile !== node.dataset.pile) this.#lift(node);
    // A card that has turned over opens out from its edge.
    if (faceUp === node.matches('.face-up')) return;
    this.#animate(node, { scale: ['0 1.1', '1'] }, { delay, easing: 'ease-in-out' });
  }

  /** Raises a card over those at rest. As a delay, not a duration, it needs no work per frame. */
  #lift(node: HTMLElement): void {
    const zIndex = FLYING_LAYER + Number(node.dataset.index);
    this.#animate(node, { zIndex: [zIndex, zIndex] }, { delay: GLIDE_MS, duration: 0 });
  }

  shake(run: Run): void {
    const transform = [0, -6, 6, -3, 0].map((percent) => `translateX(${percent}%)`);
    for (const node of runNodes(
      this.#view.root(),
      this.#view.model().snapshot.game!.position,
      run,
    )) {
      this.#animate(node, { transform }, { easing: 'linear', composite: 'add' });
    }
  }

  #animate(
    node: Element,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    timing?: KeyframeAnimationOptions,
  ): void {
    if (!node.isConnected || matchMedia('(prefers-reduced-motion)').matches) return;
    const animation = node.animate(keyframes, { ...GLIDE, ...timing });
    this.#running.add(animation);
    animation.onfinish = (): void => void this.#running.delete(animation);
  }
}
