import { html } from 'lit';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import type { Question } from '../view-state.js';
import type { Content } from './content.js';

export function question({ words, actions }: ViewModel, asked: Question): Content {
  const { title, details, answer, proceed } = asked;
  const accept = (): void => {
    actions.open();
    proceed();
  };
  return {
    title: words.say(title),
    body: html`<p ?hidden=${!details.length}>
        ${text(details.map((detail) => words.say(detail)).join(' '))}
      </p>
      <div class="actions">
        ${button(words.say('cancel'), () => actions.close())}
        ${button(words.say(answer), accept, { primary: true })}
      </div>`,
  };
}
