import { html, nothing } from 'lit';
import type { ListedGame } from '../../../session/snapshot.js';
import { moveCountOf } from '../../../storage/saved-game.js';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { formatMoment } from '../../text/formats.js';
import { text } from '../../text/text.js';
import { section } from '../content.js';
import type { MenuModel } from './state.js';

const FIRST_LISTED = 3;
const MORE_LISTED = 25;

function gameButton({ words, actions }: ViewModel, game: ListedGame): unknown {
  const { seed = null, day, playedAt } = game;
  const title = game.title!;
  const deal = day
    ? words.say('dailyOf', { date: words.date(day) })
    : words.dealNumber(title, seed);
  const moves = words.say('moveCount', { count: moveCountOf(game) });
  return html`<button
    type="button"
    class="button saved"
    part="button"
    @click=${() => actions.send({ type: 'resume', game })}
  >
    <b>${text(words.game(title))}</b>
    <span>${text(`${deal ?? formatMoment(words, playedAt)} · ${moves}`)}</span>
  </button>`;
}

/** The site's other games with moves in them. Going back to one gives up nothing. */
export function unfinishedGames(model: MenuModel): unknown {
  const { snapshot, words, actions, menu } = model;
  const { unfinished } = snapshot.savedGames;
  const games = unfinished.filter((game) => game.title && actions.allows({ type: 'resume', game }));
  const unknown = actions.can('new') ? unfinished.length - games.length : 0;
  if (!games.length && !unknown) return nothing;
  const listed = menu.state.gamesListed ?? FIRST_LISTED;
  const more = words.say('moreGames', { count: games.length - listed });
  const listMore = (): void => menu.set({ gamesListed: listed + MORE_LISTED });
  return section(
    words,
    'unfinishedGames',
    html`<div class="tiles">
        ${games.slice(0, listed).map((game) => gameButton(model, game))}
        ${games.length > listed ? button(more, listMore) : nothing}
      </div>
      <p class="note" ?hidden=${!unknown}>
        ${text(unknown ? words.say('gamesElsewhere', { count: unknown }) : '')}
      </p>`,
  );
}

export function givenUpGames(model: ViewModel): unknown {
  const { snapshot, words, actions } = model;
  const games = snapshot.savedGames.givenUp.filter(
    (game) => game.title && actions.allows({ type: 'resume', game }),
  );
  if (!games.length) return nothing;
  return section(
    words,
    'givenUpGames',
    html`<p class="note">${text(words.say('givenUpNote'))}</p>
      <div class="tiles">${games.map((game) => gameButton(model, game))}</div>`,
  );
}
