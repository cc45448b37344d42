import { html, type TemplateResult } from 'lit';
import { icon } from './icons.js';
import type { Screen } from '../screen.js';
import type { Phrase } from '../text/words.js';

/** A button with a word on it. The one that a player most likely wants is `primary`. */
export function button(
  screen: Screen,
  label: Phrase,
  press: (event: Event) => unknown,
  primary = false,
): TemplateResult {
  const parts = primary ? 'button primary' : 'button';
  return html`<button type="button" class=${parts} part=${parts} @click=${press}>
    ${screen.words.say(label)}
  </button>`;
}

export function closeButton(screen: Screen, close: () => void): TemplateResult {
  const label = screen.words.say('close');
  return html`<button type="button" class="close" part="button" aria-label=${label} @click=${close}>
    ${icon('close')}
  </button>`;
}
