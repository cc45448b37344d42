import { html, nothing, type TemplateResult } from 'lit';
import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import { icon, ICONS } from '../controls/icons.js';
import type { BoardModel } from '../model.js';
import { text } from '../text/text.js';
import type { Habits } from './arrange.js';
import { Geometry } from './geometry.js';
import { namesOf } from './paint.js';
import { looksOf } from './pile-look.js';
import { spotControls } from './spot-controls.js';
import { spotTableFor } from './spot-table.js';
import { TablePainter } from './table-painter.js';

/** The waste's count is also the way to look through it. It lies over the table, not in it. */
function renderWasteCount({ state, words, actions }: BoardModel, { pieces }: Pile): TemplateResult {
  return html`<div class="gauge" ?inert=${!!state.dialog}>
    <button
      type="button"
      class="waste-count"
      part="button waste-count"
      aria-label=${words.say('seeWaste')}
      aria-description=${words.say('cardCount', { count: pieces.length })}
      aria-haspopup="dialog"
      data-count=${pieces.length}
      title=${words.say('seeWaste')}
      @click=${() => actions.open('waste')}
    >
      ${icon(ICONS.see)}
    </button>
  </div>`;
}

/** The piles and their cards. */
export class TableView {
  readonly painter = new TablePainter();
  #geometry?: Geometry;

  render(model: BoardModel, canMove: boolean, marks: unknown): TemplateResult {
    const { snapshot, state, words } = model;
    const { position } = snapshot.game!;
    const geometry = this.#geometryOf(position, snapshot.preferences);
    const spots = spotTableFor(position.ruleset);
    const waste = position.piles.find(({ role }) => role.onePass);
    // Making the table inert restyles every card, which would slow the winning move. The win panel's
    // backdrop takes all presses, so it is enough to hide the table and take its tab stop away.
    const isWon = state.dialog === 'win';
    const isInert = !!snapshot.pausedBy || (!!state.dialog && !isWon);

    return html`<div
      class="playing-area"
      .style=${geometry.tableStyle}
      ?hidden=${!!snapshot.pausedBy}
    >
      <div
        class="table ${namesOf({ pointing: state.pointing, spots, pairs: position.ruleset.pairsGoTo })}"
        role="application"
        aria-label=${words.game(position.ruleset)}
        aria-describedby="table-help"
        aria-hidden=${isWon ? 'true' : nothing}
        ?inert=${isInert}
      >
        <span id="table-help" hidden>${text(words.say('tableHelp'))}</span>
        <i class="probe"></i><i class="probe"></i><i class="probe"></i>
        ${this.painter.paint(position, looksOf(model, position, geometry, canMove))}
      </div>
      ${waste?.pieces.length ? renderWasteCount(model, waste) : nothing}
      ${spots && spotControls.render!(model)} ${marks}
    </div>`;
  }

  #geometryOf({ ruleset }: Position, habits: Habits): Geometry {
    if (!this.#geometry?.fits(ruleset, habits)) {
      this.#geometry = new Geometry(ruleset, habits);
    }
    return this.#geometry;
  }
}
