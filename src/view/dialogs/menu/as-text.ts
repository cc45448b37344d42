import { html, type TemplateResult } from 'lit';
import { notation } from '../../../session/dealing/game-maker.js';
import type { Game } from '../../../session/play/game.js';
import { button } from '../../controls/buttons.js';
import { text } from '../../text/text.js';
import { renderFeedback } from '../content.js';
import { copy } from '../share.js';
import type { MenuModel } from './state.js';

/** For a writer: the position or the whole game, in the notation or as a tag. */
export function textSharing({ words, menu }: MenuModel, game: Game): TemplateResult {
  const { position, positions, seed, moves, moveCount } = game;
  const written = {
    copyPosition: { start: position, seed: null, moves: [] },
    copyGame: { start: positions[0], seed, moves: moves.slice(0, moveCount) },
  };
  const row = (what: keyof typeof written): TemplateResult => {
    const copyBy =
      (write: 'writeGame' | 'writeTag') =>
      async ({ currentTarget }: Event): Promise<void> => {
        if (!notation.loaded) await notation.fetch!().catch(() => {});
        const message = notation.loaded?.[write](written[what]);
        const feedback = message
          ? await copy(words, currentTarget as HTMLElement, message)
          : { text: words.say('notLoaded'), failed: true };
        menu.set({ feedback: { text: feedback } });
      };
    return html`<div class="copy-row" role="group" aria-label=${words.say(what)}>
      <span>${text(words.say(what))}</span>
      ${button(words.say('asText'), copyBy('writeGame'))}
      ${button(words.say('asTag'), copyBy('writeTag'))}
    </div>`;
  };
  return html`${row('copyPosition')}${row('copyGame')}${renderFeedback(menu.state.feedback?.text)}`;
}
