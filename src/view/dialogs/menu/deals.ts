import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readDeal } from '../../../games/read-deal.js';
import type { Game } from '../../../session/play/game.js';
import { button } from '../../controls/buttons.js';
import { describeFault } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { renderFeedback, section } from '../content.js';
import { addressOf, copy } from '../share.js';
import type { MenuModel } from './state.js';

function thisDeal(model: MenuModel, { seed, position }: Game): unknown {
  if (seed === null) return nothing;
  const { words, actions, page, menu } = model;
  const address = addressOf(page, position.ruleset, seed);
  const keep = (): unknown => actions.send({ type: 'keep' });
  const copyAddress = async ({ currentTarget }: Event): Promise<void> => {
    keep();
    menu.set({ feedback: { copy: await copy(words, currentTarget as HTMLElement, address) } });
  };
  return html`<div class="field">
      <label
        >${text(words.say('thisSeed'))}<input part="input" readonly .value=${address} @copy=${keep}
      /></label>
      ${button(words.say('copy'), copyAddress)}
    </div>
    ${renderFeedback(menu.state.feedback?.copy)}`;
}

function otherDeal(model: MenuModel): TemplateResult {
  const { snapshot, words, actions, menu } = model;
  const { typedCode = '', feedback } = menu.state;
  const play = ({ target }: Event): void => {
    const field = (target as Element).closest('.field')!.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    try {
      actions.send({ type: 'open-deal', ...readDeal(field.value, snapshot.ruleset!) });
    } catch (error) {
      const code = { text: describeFault(words, error, 'badCode'), failed: true };
      menu.set({ typedCode: field.value, feedback: { code } });
    }
  };
  // Not a <form>: a sandboxed frame may forbid submitting one.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  const remember = ({ target }: Event): void =>
    menu.set({ typedCode: (target as HTMLInputElement).value, feedback: undefined });

  return html`<div class="field">
      <label>
        ${text(words.say('otherSeed'))}
        <input
          part="input"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid=${!!feedback?.code}
          .value=${live(typedCode)}
          @input=${remember}
          @keydown=${playOnEnter}
        />
      </label>
      ${button(words.say('playSeed'), play)}
    </div>
    ${renderFeedback(feedback?.code)}`;
}

/** For passing a deal on, and for playing one that was passed on. */
export function dealSharing(model: MenuModel, game: Game): unknown {
  const mayDeal = model.actions.can('new');
  if (game.seed === null && !mayDeal) return nothing;
  return section(model.words, 'sharing', [
    thisDeal(model, game),
    mayDeal ? otherDeal(model) : nothing,
  ]);
}
