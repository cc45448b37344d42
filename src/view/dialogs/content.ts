import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import type { GameTitle } from '../../engine/ruleset.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Phrase, Words } from '../text/words.js';

/** A dialog's own state. It starts empty each time that the dialog opens. */
export interface OwnState<State> {
  readonly state: Partial<State>;
  set(changes: Partial<State>): void;
}

/** What one dialog has in it. */
export interface Content {
  title: string;
  body: TemplateResult;
  /** Wraps the heading, for a dialog that has more there than its title. */
  heading?(title: TemplateResult): TemplateResult;
  /** Stays in view while the body scrolls. */
  index?: TemplateResult;
  scrolled?(event: Event): void;
}

/** One kind of dialog: its markup, its styles, its state and its focus. */
export interface DialogModule<State = object> {
  styles: CSSResult;
  /** Undefined while it has nothing to show. */
  content(model: ViewModel, own: OwnState<State>): Content | undefined;
  /** The selector of what takes focus when it opens. Without one, its heading does. */
  entry?: string;
  /** The selector of the controls that share one tab stop, which focus then follows. */
  roving?: string;
  /** Its body is a tab stop, so that keys can scroll it. */
  isForReading?: boolean;
  /** A press beside it does not close it. */
  staysOpen?: boolean;
}

/** How the last use of a control went. */
export interface Feedback {
  text: string;
  failed?: boolean;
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

/** The games to choose among, with the element's own two first. None if there is no choice. */
export function offeredGames({ snapshot, knownGames }: ViewModel): GameTitle[] {
  const games = knownGames().filter((game) => snapshot.offered.includes(game));
  return games.every((game) => game === snapshot.ruleset) ? [] : games;
}

export function section(words: Words, heading: Phrase, content: unknown): TemplateResult {
  return html`<h3>${text(words.say(heading))}</h3>
    ${content}`;
}

/** It is there even with nothing to say, so that its changes are spoken. */
export function renderFeedback(feedback: Feedback | undefined): TemplateResult {
  const look = feedback ? (feedback.failed ? 'failed' : '') : 'silent';
  return html`<p class="feedback ${look}" aria-live="polite">${text(feedback?.text ?? '')}</p>`;
}
