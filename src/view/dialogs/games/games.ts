import { html, nothing, type TemplateResult } from 'lit';
import type { GameTitle, Ruleset } from '../../../engine/ruleset.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import { offeredGames, type DialogModule } from '../content.js';
import { sketchTable } from '../sketch/sketch.js';
import { dealEntry, type Entry } from './deal-entry.js';
import { gamesStyles } from './styles.js';

function gameTile(model: ViewModel, game: GameTitle): TemplateResult {
  const { snapshot, words, actions } = model;
  const line = (game.group !== 'host' && words.table.gameLines[game.id]) || '';
  // The rules of some games may still be on their way.
  const sketch = 'places' in game ? sketchTable(model, game as Ruleset) : nothing;
  return html`<div class="game-tile">
    <span class="thumbnail" aria-hidden="true">${sketch}</span>
    <div>
      <button
        type="button"
        part="button"
        aria-current=${game === snapshot.ruleset}
        @click=${() => actions.send({ type: 'switch', variant: game.id })}
      >
        ${text(words.game(game))}
      </button>
      <p>${text(line)}</p>
    </div>
  </div>`;
}

/** By family, where there are enough games for that to help. */
function gameList(model: ViewModel, offered: GameTitle[]): TemplateResult[] {
  const groups = [...new Set(offered.map(({ group }) => group))];
  const tiles = (members: GameTitle[]): TemplateResult =>
    html`<div class="game-tiles">${members.map((game) => gameTile(model, game))}</div>`;
  if (groups.length < 2 || offered.length === groups.length) return [tiles(offered)];
  return groups.map((group) => {
    const name = model.words.table.gameGroups[group] ?? '';
    return html`<div class="stack" role="group" aria-label=${name}>
      <h3>${text(name)}</h3>
      ${tiles(offered.filter((game) => game.group === group))}
    </div>`;
  });
}

export const games: DialogModule<Entry> = {
  styles: gamesStyles,

  content(model, own) {
    const { snapshot, words, actions } = model;
    if (!snapshot.ruleset) return undefined;
    const offered = offeredGames(model);
    return {
      title: words.say(offered.length ? 'chooseGame' : 'chooseDeal'),
      body: html`${actions.can('new') ? dealEntry(model, own) : nothing}
      ${offered.length ? gameList(model, offered) : nothing}`,
    };
  },
};
