import { html, type TemplateResult } from 'lit';
import { messageOf } from '../../../engine/checks.js';
import { readDeal } from '../../../games/read-deal.js';
import { fetchWithAllRules, notation } from '../../../session/dealing/game-maker.js';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { describeFault } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { renderFeedback, type Feedback, type OwnState } from '../content.js';

const LINK_OR_QUOTED_CODE = /solitaire=|^\s*[\w-]+\s*:\s*"/i;
/** `freecell:` is not among these, since it starts a code. */
const LABEL = /(^|\/)\W*(foundations?|founds|free ?cells|stock|talon|waste|moves)\s*:/i;
const GAME_OR_CARD_LINE = /(^|\/)\W*(game\s*:|(10|[2-9atjqk])[cdhs♣♦♥♠](?![\p{L}\d]))/iu;

/** Whether text is a position or a game, and no code, link or seed. A `/` ends each line. */
function isNotation(text: string): boolean {
  if (LINK_OR_QUOTED_CODE.test(text)) return false;
  return LABEL.test(text) || (text.includes('/') && GAME_OR_CARD_LINE.test(text));
}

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
  const playText = async (typed: string): Promise<void> => {
    try {
      await fetchWithAllRules(notation);
    } catch {
      return refuse(typed, words.say('notLoaded'));
    }
    try {
      // It is read first, since sending a command closes the dialog.
      const input = notation.require().readGame(typed, snapshot.variant);
      actions.send({ type: 'load', input, isEntered: true });
    } catch (error) {
      refuse(typed, `${words.say('badText')} ${messageOf(error)}`);
    }
  };
  const play = ({ target }: Event): void => {
    const field = (target as Element).closest('.field')!.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    if (isNotation(field.value)) return void playText(field.value);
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
      .replace(/^[^\S\n\r]*#.*/gm, '')
      .trim()
      .replace(/\r\n|[\n\r]/g, ' / ');
    if (!isNotation(oneLine)) return;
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
