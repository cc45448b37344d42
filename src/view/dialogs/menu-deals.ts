import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Game } from '../../session/game.js';
import { button } from '../controls/buttons.js';
import type { ViewModel } from '../model.js';
import { text } from '../text/text.js';
import { feedbackFor, section } from './content.js';
import { copy } from './share.js';

function thisDeal(model: ViewModel, { seed, position }: Game): unknown {
  if (seed === null) return nothing;
  const { words, page } = model;
  const address = page.addressOf(position.ruleset.id, seed);
  const copyAddress = ({ currentTarget }: Event): unknown =>
    copy(model, currentTarget as HTMLElement, address);
  return html`<div class="field">
      <label>${text(words.say('thisSeed'))}<input part="input" readonly .value=${address} /></label>
      ${button(words.say('copy'), copyAddress)}
    </div>
    ${feedbackFor(model, 'share')}`;
}

function otherDeal(model: ViewModel): TemplateResult {
  const { state, words, actions, page } = model;
  const play = ({ target }: Event): void => {
    const field = (target as Element).closest('.field')!.querySelector('input')!;
    if (!field.value.trim()) return field.focus();
    actions.set({ typedCode: field.value });
    const deal = page.readDeal(field.value);
    if (deal) actions.newGame(deal.seed, deal.variant);
    else actions.set({ feedback: { at: 'code', text: words.say('badCode'), failed: true } });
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

/** Games that another deal has displaced. Going back to one gives up nothing. */
export function unfinishedGames({ snapshot, words, actions }: ViewModel): unknown {
  if (!snapshot.unfinished.length || snapshot.pausedBy) return nothing;
  const buttons = snapshot.unfinished.map(({ id, day, playedAt, moveCount }) => {
    const when = day ? words.say('dailyOf', { date: words.date(day) }) : words.moment(playedAt);
    const moves = words.say('moveCount', { count: moveCount });
    return button(`${when} · ${moves}`, () => actions.resume(id));
  });
  return section(words, 'unfinishedGames', html`<div class="tiles one-each">${buttons}</div>`);
}
