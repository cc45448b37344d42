import { css, html, nothing, type TemplateResult } from 'lit';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';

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

export const pauseStyles = css`
  .paused {
    gap: 14px;
    background: none;
    font-size: 17px;
  }

  .paused p {
    font-size: 26px;
    font-weight: 700;
  }

  .paused .button {
    min-height: 48px;
    padding: 0 32px;
    border-radius: 24px;
  }

  .pack {
    position: relative;
    width: min(84px, 20cqh);
    aspect-ratio: 5 / 7;
    container-type: inline-size;
  }

  .pack i {
    position: absolute;
    inset: 0;
    border-radius: var(--solitaire-radius, 8cqw);
    box-shadow: 0 1px 5px #0006;
    transform-origin: 50% 130%;
  }

  .pack i:first-child {
    rotate: -16deg;
  }

  .pack i:last-child {
    rotate: 16deg;
  }
`;
