import { html, type TemplateResult } from 'lit';
import { readDeal } from '../../../games/read-deal.js';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { describeFault } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { renderFeedback, type Feedback, type OwnState } from '../content.js';

export interface Entry {
  typedCode: string;
  feedback: Feedback;
}

/** The field for a deal's number, code or link. */
export function dealEntry(model: ViewModel, own: OwnState<Entry>): TemplateResult {
  const { snapshot, words, actions } = model;
  const { typedCode = '', feedback } = own.state;
  const play = ({ target }: Event): void => {
    const field = (target as Element).closest('.field')!.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    try {
      actions.send({ type: 'open-deal', ...readDeal(field.value, snapshot.ruleset!) });
    } catch (error) {
      const feedback = { text: describeFault(words, error, 'badCode'), failed: true };
      own.set({ typedCode: field.value, feedback });
    }
  };
  // Not a <form>: a sandboxed frame may forbid submitting one.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  const remember = ({ target }: Event): void =>
    own.set({ typedCode: (target as HTMLInputElement).value, feedback: undefined });

  return html`<div class="field">
      <label>
        ${text(words.say('otherSeed'))}
        <input
          part="input"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid=${!!feedback}
          .value=${typedCode}
          @input=${remember}
          @keydown=${playOnEnter}
        />
      </label>
      ${button(words.say('playSeed'), play)}
    </div>
    ${renderFeedback(feedback)}`;
}
