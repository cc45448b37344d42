import { html, type TemplateResult } from 'lit';
import type { Words } from '../text/words.js';
import { icon } from './icons.js';

const CROSS = 'm6 6 12 12m0-12L6 18';

export function closeButton(words: Words, close: () => void): TemplateResult {
  const label = words.say('close');
  return html`<button type="button" class="close" part="button" aria-label=${label} @click=${close}>
    ${icon(CROSS)}
  </button>`;
}
