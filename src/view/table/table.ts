import { html, type TemplateResult } from 'lit';
import type { Position } from '../../engine/position.js';
import { createGauge } from './card-layer.js';
import { Geometry } from './geometry.js';
import { namesOf } from './paint.js';
import { isSameLook, looksOf, type PileLook } from './pile-look.js';
import { paintCard, paintOutline, paintStockCount, staysBuried } from './pile.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';

/** The piles and their cards. A change to two piles costs the drawing of those two alone. */
export class Table {
  /** The outlines, the stock's count, and then the cards by id: each keeps its node all game. */
  readonly #nodes: HTMLElement[] = [];
  #gauge?: HTMLElement;
  #looks: PileLook[] = [];
  #geometry?: Geometry;

  render(model: ViewModel): TemplateResult {
    const { snapshot, state, words } = model;
    const { pointing, dialog } = state;
    const { position } = snapshot.game!;
    const { leftHanded } = snapshot.preferences;
    if (!this.#geometry?.fits(position, leftHanded)) {
      this.#geometry = new Geometry(position, leftHanded);
    }
    const geometry = this.#geometry;
    return html`<div
      class="table ${namesOf({ pointing, 'stock-apart': geometry.stockApart })}"
      .style=${geometry.tableStyle}
      role="application"
      aria-label=${words.game(position.ruleset)}
      aria-describedby="table-help"
      ?inert=${!!(dialog || snapshot.pausedBy)}
      ?hidden=${!!snapshot.pausedBy}
    >
      <span id="table-help" hidden>${text(words.say('tableHelp'))}</span>
      <i class="probe"></i><i class="probe"></i><i class="probe"></i>
      ${this.#paintPiles(model, position, geometry)}
    </div>`;
  }

  #paintPiles(model: ViewModel, position: Position, geometry: Geometry): HTMLElement {
    const looks = looksOf(model, position, geometry);
    const gauge = (this.#gauge ??= createGauge());
    const nodes = this.#nodes;
    const nodeAt = (index: number): HTMLElement => (nodes[index] ??= document.createElement('div'));
    const firstCard = looks.length + 1;
    nodes.length = firstCard + position.ruleset.pack.length;

    looks.forEach((look, pileIndex) => {
      const last = this.#looks[pileIndex];
      if (isSameLook(look, last)) return;
      const { kind, pieces } = look.pile;
      paintOutline(nodeAt(pileIndex), look, position);
      if (kind === 'stock') paintStockCount(nodeAt(looks.length), look);
      pieces.forEach(({ id }, index) => {
        if (!staysBuried(look, index, last)) paintCard(nodeAt(firstCard + id), look, index);
      });
    });
    this.#looks = looks;
    if (gauge.childElementCount !== nodes.length) gauge.replaceChildren(...nodes);
    return gauge;
  }
}
