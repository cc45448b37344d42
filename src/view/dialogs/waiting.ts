import { css, html } from 'lit';
import { button } from '../controls/buttons.js';
import { text } from '../text/text.js';
import type { DialogModule } from './content.js';

/** Stands in for a dialog while its file is on its way. With `retry`, the file has not come. */
export function waitingFor(retry?: () => void): DialogModule {
  return {
    styles,
    entry: retry && '.button',
    content: ({ words }) => ({
      title: words.say(retry ? 'solitaire' : 'loading'),
      body: retry
        ? html`<p role="alert">${text(words.say('notLoaded'))}</p>
            ${button(words.say('tryAgain'), retry, { primary: true })}`
        : html``,
    }),
  };
}

// Most files arrive before anyone could read that one is on its way.
const styles = css`
  .waiting-veil dialog {
    width: min(100%, 360px);
    animation: wait 0.25s;
  }
`;
