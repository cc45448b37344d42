import { html } from 'lit';
import type { Game } from '../../../session/play/game.js';
import { button } from '../../controls/buttons.js';
import { text } from '../../text/text.js';
import { renderFeedback, section } from '../content.js';
import { addressOf, copy } from '../share.js';
import { textSharing } from './as-text.js';
import type { MenuModel } from './state.js';

/** For passing a deal on. */
export function dealSharing(model: MenuModel, game: Game): unknown {
  const { seed, position } = game;
  if (seed === null) return section(model.words, 'sharing', textSharing(model, game));
  const { words, actions, page, menu } = model;
  const address = addressOf(page, position.ruleset, seed);
  const keep = (): unknown => actions.send({ type: 'keep' });
  const copyAddress = async ({ currentTarget }: Event): Promise<void> => {
    keep();
    menu.set({ feedback: { copy: await copy(words, currentTarget as HTMLElement, address) } });
  };
  const field = html`<div class="field">
      <label
        >${text(words.say('thisSeed'))}<input part="input" readonly .value=${address} @copy=${keep}
      /></label>
      ${button(words.say('copy'), copyAddress)}
    </div>
    ${renderFeedback(menu.state.feedback?.copy)}`;
  return section(words, 'sharing', [field, textSharing(model, game)]);
}
