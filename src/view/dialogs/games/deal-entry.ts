import { html, type TemplateResult } from 'lit';
import { messageOf } from '../../../engine/checks.js';
import { readDeal } from '../../../games/read-deal.js';
import { notation } from '../../../session/dealing/game-maker.js';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { describeFault } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { renderFeedback, type Feedback, type OwnState } from '../content.js';

/** A label of the notation, or two lines that each start with a card. */
const NOTATION =
  /(^|\/)\s*(foundations?|founds|free ?cells?|stock|talon|waste|moves)\s*:|(^|\/)\s*game\s*:.*\/\s*seed\s*:|^\W*(10|[2-9atjqk])[cdhs♣♦♥♠](?![\p{L}\d]).*\//iu;

export interface Entry {
  typedCode: string;
  feedback: Feedback;
}

/** The field for a deal's number, code or link, or a position or game as text. */
export function dealEntry(model: ViewModel, own: OwnState<Entry>): TemplateResult {
  const { snapshot, words, actions } = model;
  const { typedCode = '', feedback } = own.state;
  const refuse = (typed: string, cause: string): void =>
    own.set({ typedCode: typed, feedback: { text: cause, failed: true } });
  const playText = async (input: string): Promise<void> => {
    try {
      if (!notation.loaded) await notation.fetch!();
      actions.send({ type: 'load', input, isEntered: true });
    } catch (error) {
      const cause = `${words.say('badText')} ${messageOf(error)}`;
      refuse(input, notation.loaded ? cause : words.say('notLoaded'));
    }
  };
  const play = ({ target }: Event): void => {
    const field = (target as Element).closest('.field')!.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    if (NOTATION.test(field.value)) return void playText(field.value);
    try {
      actions.send({ type: 'open-deal', ...readDeal(field.value, snapshot.ruleset!) });
    } catch (error) {
      refuse(field.value, describeFault(words, error, 'badCode'));
    }
  };
  // A field of one line would run a position's columns together.
  const keepLines = (event: ClipboardEvent): void => {
    const field = event.target as HTMLInputElement;
    const oneLine = event
      .clipboardData!.getData('text')
      .trim()
      .replace(/\r\n|[\n\r]/g, ' / ');
    if (!NOTATION.test(oneLine)) return;
    event.preventDefault();
    field.setRangeText(oneLine, field.selectionStart!, field.selectionEnd!, 'end');
    remember(event);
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
          @paste=${keepLines}
          @keydown=${playOnEnter}
        />
      </label>
      ${button(words.say('playSeed'), play)}
    </div>
    ${renderFeedback(feedback)}`;
}
