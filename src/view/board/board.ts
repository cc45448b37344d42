import { html, nothing, type TemplateResult } from 'lit';
import type { BoardModel } from '../model.js';
import { namesOf } from '../table/paint.js';
import type { TableView } from '../table/table.js';
import { text } from '../text/text.js';
import { renderStatus } from '../toolbar/status.js';
import { renderToolbar } from '../toolbar/toolbar.js';
import { themeOf } from './look.js';
import { renderLoadFailure, renderNoGame } from './veils.js';

/** What lies over the board, once its code has come. */
export interface Overlays {
  renderOnCards(): unknown;
  renderOverTable(): unknown;
}

export interface OwnBars {
  look: string;
  bars: unknown;
}

/** The strut gives the frame its height when the host sets none. */
export function renderFrame(content: TemplateResult): TemplateResult {
  return html`<div class="frame">
    <div class="strut"></div>
    ${content}
  </div>`;
}

/** Stands in for a board that is far from view, so that Tab and a screen reader can reach it. */
export function renderPlaceholder(name: string, reach: () => void): TemplateResult {
  return html`<button type="button" class="unseen placeholder" @focus=${reach} @click=${reach}>
    ${name}
  </button>`;
}

export function classesOf(model: BoardModel): string {
  const { snapshot, state, appearance } = model;
  const { preferences } = snapshot;
  const theme = themeOf(model);
  const options = namesOf({
    'four-color': preferences.fourColor,
    'large-print': preferences.largePrint,
    chosen: theme !== appearance.theme,
    [`back-${preferences.back}`]: appearance.themes.length,
    'own-faces': appearance.cardImage,
    'left-handed': preferences.leftHanded,
    'full-screen': state.fullScreen,
    untouched: !state.touched,
  });
  return `board ${theme} ${options}`;
}

/** A mode brings its own bars in the place of the toolbar and the status, and a class for them. */
export function renderBoard(
  model: BoardModel,
  table: TableView,
  overlays?: Overlays,
  own?: OwnBars,
): TemplateResult {
  const { snapshot, state, words, appearance } = model;
  const { game, ruleset } = snapshot;
  const bars = own?.bars ?? [
    ruleset && appearance.toolbar ? renderToolbar(model) : nothing,
    game ? renderStatus(model, game) : nothing,
  ];
  return html`<div class=${classesOf(model)} part="board" lang=${words.language} tabindex="-1">
    <div class="rows ${own?.look}">
      <div class="stage">
        ${game ? table.render(model, !!overlays, overlays?.renderOnCards()) : renderNoGame(model)}
        ${overlays ? overlays.renderOverTable() : renderLoadFailure(model)}
      </div>
      ${bars}
    </div>
    <div class="unseen" role="status" aria-live="polite">${text(state.spoken)}</div>
  </div>`;
}
