import type { ReactiveController } from 'lit';
import { isGone } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import type { ViewAccess } from '../model.js';
import { cardNode, measureAtRest, pileNode } from '../table/nodes.js';
import { covers, dock, fingerAt, placePanel, type Obstacle } from './placement.js';

/** Covering one square pixel of these is worse than covering all the rest. */
const FORBIDDEN = 1e6;

/** Each column down to its last card, and the tray of every other pile. */
function pileBoxes(root: ShadowRoot, { piles }: Position): Obstacle['box'][] {
  return piles.map(({ id, role, pieces }) => {
    const tray = role.fan === 'spread' && root.querySelector('.reserve-tray');
    const { left, top, right, bottom } = (tray || pileNode(root, id)).getBoundingClientRect();
    const last = role.fan === 'down' && pieces.length > 1 && cardNode(root, pieces.at(-1)!.id);
    const end = last && measureAtRest(last, (card) => card.getBoundingClientRect());
    return { left, top, right, bottom: end ? end.bottom : bottom };
  });
}

/** Keeps messages and notices off the cards that they are about, and away from the finger. */
export class NoticePlacer implements ReactiveController {
  readonly #view: ViewAccess;
  #pointer?: PointerEvent;
  /** What the panels were last placed for. */
  #placedFor: unknown[] = [];
  #resizes?: ResizeObserver;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  readonly #notePointer = (event: Event): void => {
    this.#pointer = event as PointerEvent;
  };

  hostConnected(): void {
    this.#view.root().addEventListener('pointerup', this.#notePointer, true);
  }

  hostDisconnected(): void {
    this.#view.root().removeEventListener('pointerup', this.#notePointer, true);
    this.#resizes?.disconnect();
    this.#placedFor = [];
  }

  hostUpdated(): void {
    const root = this.#view.root();
    const [notice, toast] = this.#panels();
    const { game, preferences } = this.#view.model().snapshot;
    const shown = [notice, toast].flatMap((panel) => [panel, panel?.textContent]);
    const causes = [
      ...shown,
      (notice || toast) && game?.position,
      preferences.leftHanded,
      preferences.stockAtTop,
    ];
    if (causes.every((cause, index) => cause === this.#placedFor[index])) return;
    const isFirstDraw = !this.#placedFor.length;
    const isNewNotice = causes[1] !== this.#placedFor[1];
    this.#placedFor = causes;

    const stage = root.querySelector<HTMLElement>('.stage')!;
    if (!notice) stage.removeAttribute('data-dock');
    this.#resizes?.disconnect();
    if (!notice && !toast) return;
    // An observer always reports before the next paint, which is soon enough for the first draw.
    const sizeOf = (): string => `${stage.offsetWidth} ${stage.offsetHeight}`;
    if (!isFirstDraw) this.#place(isNewNotice);
    let size = isFirstDraw ? '' : sizeOf();
    this.#resizes = new ResizeObserver(() => {
      const last = size;
      size = sizeOf();
      if (size !== last) this.#place(true);
    });
    this.#resizes.observe(stage);
  }

  #panels(): (HTMLElement | null)[] {
    return ['.notice', '.toast'].map((name) => this.#view.root().querySelector(`.notices ${name}`));
  }

  /** A notice that is already on show stays where it is, unless cards have come under it. */
  #place(afresh: boolean): void {
    const root = this.#view.root();
    const { snapshot, state } = this.#view.model();
    const position = snapshot.game?.position;
    const stage = root.querySelector<HTMLElement>('.stage')!;
    const [notice, toast] = this.#panels();
    if (!position) return;
    const finger = this.#pointer ? [{ box: fingerAt(this.#pointer), cost: FORBIDDEN }] : [];
    const piles = (isAbout: (index: number) => unknown): Obstacle[] =>
      pileBoxes(root, position)
        .map((box, index) => ({ box, cost: isAbout(index) ? FORBIDDEN : 1 }))
        .filter((_, index) => !isGone(position.piles[index]));

    if (notice && (afresh || !stage.dataset.dock)) {
      stage.removeAttribute('data-dock');
      const cards = piles(() => true);
      const stays = !afresh && !covers(notice, cards);
      if (!stays && placePanel(notice, stage, [...cards, ...finger], ['', 'wide'])) {
        dock(notice, stage, finger);
      }
    }
    if (toast) {
      const about = piles((index) => state.toast?.about.includes(position.piles[index].id));
      const beside = notice ? [{ box: notice.getBoundingClientRect(), cost: FORBIDDEN }] : [];
      placePanel(toast, stage, [...about, ...finger, ...beside], ['', 'narrow']);
    }
  }
}
