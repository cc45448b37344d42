import { html } from 'lit';
import { button } from '../controls/buttons.js';
import type { BoardModel } from '../model.js';
import { text } from '../text/text.js';

const LONGEST_NAME = 60;

/** Stands in for the table while there is no game. */
export function renderNoGame({ snapshot, words, knownGames }: BoardModel): unknown {
  if (snapshot.awaits || !snapshot.variant) return undefined;
  const name = snapshot.variant.slice(0, LONGEST_NAME);
  const message = snapshot.ruleset
    ? words.say('dealing')
    : words.say('unknownGame', {
        name,
        games: words.either(knownGames().map(({ id, shownId = id }) => shownId)),
      });
  return html`<div class="veil">
    <p class="toast panel ${snapshot.ruleset ? 'late' : ''}" part="message" role="alert">
      ${text(message)}
    </p>
  </div>`;
}

/** Says that a file which the table needs has not come. */
export function renderLoadFailure({ words, state: { retryLoad } }: BoardModel): unknown {
  if (!retryLoad) return undefined;
  return html`<div class="veil failure">
    <div class="panel" part="notice" role="alert">
      <p>${text(words.say('notLoaded'))}</p>
      ${button(words.say('tryAgain'), retryLoad, { primary: true })}
    </div>
  </div>`;
}
