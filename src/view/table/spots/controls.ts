import { html, nothing } from 'lit';
import { stockMove, usesStock } from '../../../engine/moves.js';
import type { Pile } from '../../../engine/piles.js';
import type { Game } from '../../../session/play/game.js';
import { icon, ICONS } from '../../controls/icons.js';
import type { BoardModel } from '../../model.js';
import { describePile } from '../../speech/pile-text.js';
import { text } from '../../text/text.js';

const ARROW_DOWN = 'M12 4v16m-7-7 7 7 7-7';

/** A tap on a stock that shows its top card picks that card, so turning it has a button of its own. */
function renderDrawButton(model: BoardModel, { position }: Game, stock: Pile): unknown {
  const { snapshot, words, actions } = model;
  const { advice } = snapshot;
  const move = stockMove(position);
  const count = stock.pieces.length;
  const label = words.say(count ? 'drawCard' : move ? 'redealStock' : 'noRedeal');
  const hinted = advice?.kind === 'hint' && usesStock(advice.move) ? 'hinted' : '';
  return html`<button
    type="button"
    class="draw-button ${hinted} ${count ? 'pointing-on' : ''}"
    part="button draw ${hinted}"
    title=${label}
    aria-label=${label}
    aria-description=${describePile(words, position, stock)}
    aria-disabled=${move ? nothing : 'true'}
    @click=${() => move && actions.send({ type: 'move', move, cause: 'player' })}
  >
    ${icon(count ? ARROW_DOWN : move ? ICONS.restart : ICONS.spent)}
    <span part="stock-count" data-count=${count} ?hidden=${!count}></span>
  </button>`;
}

/** A screen reader is told of the run with each move. */
function renderRun({ words }: BoardModel, { position, positions }: Game): unknown {
  const count = position.ruleset.playedInARow?.(position, positions[0]) ?? 0;
  if (count < 2) return nothing;
  return html`<div class="run-place" aria-hidden="true">
    <span class="run-count" part="run-count">${text(words.say('inARow', { count }))}</span>
  </div>`;
}

export function renderControls(model: BoardModel): unknown {
  const game = model.snapshot.game!;
  const stock = game.position.piles.find(({ role }) => role.showsTop);
  return html`<div class="gauge" ?inert=${!!model.state.dialog}>
    ${stock ? renderDrawButton(model, game, stock) : nothing}${renderRun(model, game)}
  </div>`;
}
