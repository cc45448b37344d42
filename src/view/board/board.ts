import { html, nothing, type TemplateResult } from 'lit';
import { renderDialog } from '../dialogs/dialog.js';
import type { GameChoice } from '../dialogs/menu.js';
import type { Narrator } from '../speech/narrator.js';
import { renderNoGame, renderNotices } from '../notices/notices.js';
import type { Screen } from '../screen.js';
import { renderStatus } from '../toolbar/status.js';
import type { Table } from '../table/table.js';
import { renderToolbar } from '../toolbar/toolbar.js';

interface BoardOptions {
  theme: string;
  toolbar: boolean;
  choice: GameChoice;
}

/** Everything in the shadow root. The strut gives the frame its height when the host sets none. */
export function renderBoard(
  screen: Screen,
  narrator: Narrator,
  table: Table,
  { theme, toolbar, choice }: BoardOptions,
): TemplateResult {
  const { dialog, words } = screen;
  const { game, preferences } = screen.play.session;
  const suits = preferences.get('fourColor') ? 'four-color' : '';
  return html`<div class="frame">
    <div class="strut"></div>
    <div class="board ${theme} ${suits}" part="board" lang=${words.language} tabindex="-1">
      <div class="rows">
        <div class="stage">
          ${game ? table.render(game.position) : renderNoGame(screen)}
          ${renderNotices(screen, narrator)}
          ${game && dialog ? renderDialog(screen, game, dialog, choice) : nothing}
        </div>
        ${game && toolbar ? renderToolbar(screen, narrator) : nothing}
        ${game ? renderStatus(screen, game) : nothing}
      </div>
      ${narrator.render()}
    </div>
  </div>`;
}
