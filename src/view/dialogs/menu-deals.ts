import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readDeal } from '../../games/read-deal.js';
import type { Game } from '../../session/game.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import { feedbackFor, section } from './content.js';
import { copy } from './share.js';

function thisDeal(model: ViewModel, { seed, position }: Game): unknown {
  if (seed === null) return nothing;
  const { words, actions, page } = model;
  const address = page.addressOf(position.ruleset, seed);
  const keep = (): unknown => actions.send({ type: 'keep' });
  const copyAddress = ({ currentTarget }: Event): void => {
    keep();
    void copy(model, currentTarget as HTMLElement, address);
  };
  return html`<div class="field">
      <label
        >${text(words.say('thisSeed'))}<input part="input" readonly .value=${address} @copy=${keep}
      /></label>
      ${button(words.say('copy'), copyAddress)}
    </div>
    ${feedbackFor(model, 'share')}`;
}

function otherDeal(model: ViewModel): TemplateResult {
  const { snapshot, state, words, actions } = model;
  const play = ({ target }: Event): void => {
    const field = (target as Element).closest('.field')!.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    actions.set({ typedCode: field.value });
    try {
      actions.openDeal(readDeal(field.value, snapshot.ruleset!));
    } catch (error) {
      actions.set({ feedback: { at: 'code', text: words.fault(error, 'badCode'), failed: true } });
    }
  };
  // Not a <form>: a sandboxed frame may forbid submitting one.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  const remember = ({ target }: Event): void =>
    actions.set({ typedCode: (target as HTMLInputElement).value, feedback: undefined });

  return html`<div class="field">
      <label>
        ${text(words.say('otherSeed'))}
        <input
          part="input"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid=${state.feedback?.at === 'code'}
          .value=${live(state.typedCode)}
          @input=${remember}
          @keydown=${playOnEnter}
        />
      </label>
      ${button(words.say('playSeed'), play)}
    </div>
    ${feedbackFor(model, 'code')}`;
}

/** For passing a deal on, and for playing one that was passed on. */
export function dealSharing(model: ViewModel, game: Game): unknown {
  const mayDeal = model.actions.can('new');
  if (game.seed === null && !mayDeal) return nothing;
  return section(model.words, 'sharing', [
    thisDeal(model, game),
    mayDeal ? otherDeal(model) : nothing,
  ]);
}
