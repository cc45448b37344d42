import { html, nothing, type TemplateResult } from 'lit';
import { renderSign } from '../advice/arrows.js';
import { button } from '../controls/buttons.js';
import { closeButton } from '../controls/close-button.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Words } from '../text/words.js';
import { noticeOf } from './contents.js';
import type { Notice } from './notice.js';

function renderNotice(words: Words, notice: Notice): TemplateResult {
  return html`<div class="notice panel" part=${notice.part}>
    <div class="sentences">
      ${notice.legend?.map((line) => html`<p>${renderSign(line.mark)}<span>${text(line.text)}</span></p>`)}
      ${notice.text ? html`<p>${text(notice.text)}</p>` : nothing}
    </div>
    ${closeButton(words, notice.dismiss)}
    <div class="actions">
      ${notice.buttons.map(({ label, press, opensDialog }, index) =>
        button(label, press, { primary: !index, opensDialog }),
      )}
    </div>
  </div>`;
}

export function renderNotices(model: ViewModel): TemplateResult {
  const { snapshot, state, words } = model;
  const toast = snapshot.thinking ? words.say('thinking') : state.toast?.text;
  const notice = noticeOf(model);
  // The live region has already spoken the toast.
  return html`<div class="notices">
    ${
      toast
        ? html`<p
            class="toast panel ${snapshot.thinking ? 'late' : ''}"
            part="message"
            aria-hidden="true"
          >
            ${text(toast)}
          </p>`
        : nothing
    }
    ${notice ? renderNotice(words, notice) : nothing}
  </div>`;
}
