import { html, nothing, type TemplateResult } from 'lit';
import { text } from '../text/text.js';

interface ButtonOptions {
  /** The one that a player most likely wants. */
  primary?: boolean;
  opensDialog?: boolean;
  /** For one of a group of which one is chosen. */
  pressed?: boolean;
}

/** A button with words on it. */
export function button(
  label: string,
  press: (event: Event) => unknown,
  { primary, opensDialog, pressed }: ButtonOptions = {},
): TemplateResult {
  const parts = primary || pressed ? 'button primary' : 'button';
  return html`<button
    type="button"
    class=${parts}
    part=${parts}
    aria-haspopup=${opensDialog ? 'dialog' : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${press}
  >
    ${text(label)}
  </button>`;
}
