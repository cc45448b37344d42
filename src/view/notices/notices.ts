import { html, nothing, type TemplateResult } from 'lit';
import { button, closeButton } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Words } from '../text/words.js';
import { noticeOf, type Notice } from './contents.js';

const LONGEST_NAME = 60;

function renderNotice(words: Words, notice: Notice): TemplateResult {
  return html`<div class="notice panel" part=${notice.part}>
    <p>${text(notice.text)}</p>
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

/** Lies where the cards were. A pause that the host has made is the host's to end. */
export function renderPause({ snapshot, state, words, actions }: ViewModel): TemplateResult {
  const resume = (): void => actions.togglePause();
  return html`<div class="veil paused" part="paused" ?inert=${!!state.dialog}>
    <div class="pack" aria-hidden="true">
      <i class="face-down"></i><i class="face-down"></i><i class="face-down"></i>
    </div>
    <p>${text(words.say('paused'))}</p>
    ${snapshot.pausedBy === 'player' ? button(words.say('resume'), resume, { primary: true }) : nothing}
  </div>`;
}

/** Stands in for the table while there is no game. */
export function renderNoGame({ snapshot, words, page }: ViewModel): TemplateResult {
  const name = snapshot.variant.slice(0, LONGEST_NAME);
  const message = snapshot.ruleset
    ? words.say('dealing')
    : words.say('unknownGame', {
        name,
        games: words.either(page.knownGames().map(({ id }) => id)),
      });
  return html`<div class="veil">
    <p class="toast panel ${snapshot.ruleset ? 'late' : ''}" part="message" role="alert">
      ${text(message)}
    </p>
  </div>`;
}
