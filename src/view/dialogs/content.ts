import { html, type TemplateResult } from 'lit';
import type { Phrase, Words } from '../text/words.js';

/** What one dialog has in it. */
export interface Content {
  title: string;
  body: TemplateResult;
}

/** Figures with their names, as a row of tiles. */
export function figures(
  words: Words,
  values: Partial<Record<Phrase, string | number>>,
): TemplateResult {
  return html`<dl class="figures">
    ${Object.entries(values).map(
      ([name, value]) =>
        html`<div>
          <dt>${words.say(name as Phrase)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
