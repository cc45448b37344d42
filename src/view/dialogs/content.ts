import { html, nothing, type TemplateResult } from 'lit';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Phrase, Words } from '../text/words.js';
import type { ViewState } from '../view-state.js';

/** What one dialog has in it. */
export interface Content {
  title: string;
  body: TemplateResult;
  /** Stays in view while the body scrolls. */
  index?: TemplateResult;
  scrolled?(event: Event): void;
}

/** Figures with their names, as a table of results. Those that are undefined are left out. */
export function figures(
  words: Words,
  values: Partial<Record<Phrase, string | number>>,
): TemplateResult {
  return html`<dl class="figures">
    ${Object.entries(values).map(([name, value]) =>
      value === undefined
        ? nothing
        : html`<div>
            <dt>${text(words.say(name as Phrase))}</dt>
            <dd>${text(value)}</dd>
          </div>`,
    )}
  </dl>`;
}

export function section(words: Words, heading: Phrase, content: unknown): TemplateResult {
  return html`<h3>${text(words.say(heading))}</h3>
    ${content}`;
}

/** Says how the last use of a control went. It is always there, so that its changes are spoken. */
export function feedbackFor(
  { state: { feedback } }: ViewModel,
  control: NonNullable<ViewState['feedback']>['at'],
): TemplateResult {
  const shown = feedback?.at === control ? feedback : undefined;
  const look = shown ? (shown.failed ? 'failed' : '') : 'silent';
  return html`<p class="feedback ${look}" aria-live="polite">${text(shown?.text ?? '')}</p>`;
}
