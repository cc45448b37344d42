import { html, nothing, type TemplateResult } from 'lit';
import type { Ruleset } from '../../../engine/ruleset.js';
import { button } from '../../controls/buttons.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import { section } from '../content.js';

/** The games on offer, by family, with the element's own two first. */
export function gameChooser(model: ViewModel): unknown {
  const { snapshot, words, actions, knownGames } = model;
  const { offered, ruleset } = snapshot;
  const games = knownGames().filter((game) => offered.includes(game));
  if (snapshot.pausedBy || games.every((game) => game === ruleset)) return nothing;

  const gameButton = (game: Ruleset): TemplateResult =>
    button(words.game(game), () => actions.send({ type: 'switch', variant: game.id }), {
      pressed: game === ruleset,
    });
  const groups = [...new Set(games.map(({ group }) => group))];
  const isGrouped = groups.length > 1 && games.length > groups.length;
  const row = (label: string, members: Ruleset[]): TemplateResult =>
    html`<div class="games" role="group" aria-label=${label}>
      <span class="note" ?hidden=${!isGrouped} aria-hidden="true">${text(label)}</span>
      <div class="tiles">${members.map(gameButton)}</div>
    </div>`;
  const rows = groups.map((group) =>
    row(
      words.table.gameGroups[group] ?? '',
      games.filter((game) => game.group === group),
    ),
  );
  return section(words, 'chooseGame', isGrouped ? rows : row(words.say('game'), games));
}
