import { css, html } from 'lit';
import { button } from '../../controls/buttons.js';
import { text } from '../../text/text.js';
import type { Question } from '../../view-state.js';
import type { DialogModule } from '../content.js';

export const question: DialogModule = {
  styles: css`
    .question-veil dialog {
      width: min(100%, 360px);
    }

    .question-veil .heading {
      padding-top: 13px;
    }

    .question-veil .actions {
      margin-top: 6px;
    }
  `,
  // The safe answer comes first.
  entry: '.actions button',

  content({ snapshot, state, words, actions }) {
    if (!snapshot.game) return undefined;
    const { title, cost, answer, command } = state.dialog as Question;
    const accept = (): void => {
      actions.close();
      actions.send(command);
    };
    return {
      title: words.say(title),
      body: html`<p>${text(words.say(cost))}</p>
        <div class="actions">
          ${button(words.say('cancel'), () => actions.close())}
          ${button(words.say(answer), accept, { primary: true })}
        </div>`,
    };
  },
};
