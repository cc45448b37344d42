import { html, nothing, type TemplateResult } from 'lit';
import type { DialogHost } from '../dialogs/dialog-host.js';
import type { ViewModel } from '../model.js';
import { renderNoGame, renderNotices, renderPause } from '../notices/notices.js';
import { namesOf } from '../table/paint.js';
import type { TableView } from '../table/table.js';
import { text } from '../text/text.js';
import { renderStatus } from '../toolbar/status.js';
import { renderToolbar } from '../toolbar/toolbar.js';

/** Everything in the shadow root. The strut gives the frame its height when the host sets none. */
export function renderBoard(
  model: ViewModel,
  table: TableView,
  dialogs: DialogHost,
): TemplateResult {
  const { snapshot, state, words, appearance } = model;
  const { game, ruleset, preferences, pausedBy } = snapshot;
  const options = namesOf({
    'four-color': preferences.fourColor,
    'left-handed': preferences.leftHanded,
    'full-screen': state.fullScreen,
  });
  return html`<div class="frame">
    <div class="strut"></div>
    <div
      class="board ${appearance.theme} ${options}"
      part="board"
      lang=${words.language}
      tabindex="-1"
    >
      <div class="rows">
        <div class="stage">
          ${game ? table.render(model) : renderNoGame(model)}
          ${game && pausedBy ? renderPause(model) : renderNotices(model)} ${dialogs.render(model)}
        </div>
        ${ruleset && appearance.toolbar ? renderToolbar(model) : nothing}
        ${game ? renderStatus(model, game) : nothing}
      </div>
      <div class="unseen" role="status" aria-live="polite">${text(state.spoken)}</div>
    </div>
  </div>`;
}
