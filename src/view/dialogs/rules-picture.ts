import { html, type TemplateResult } from 'lit';
import type { Place } from '../../engine/piles.js';
import type { DealtPile, Ruleset } from '../../engine/ruleset.js';
import { rankOrder } from '../text/rules-text.js';
import { text } from '../text/text.js';
import type { Words } from '../text/words.js';

/** A longer column is drawn no longer. */
const MOST_CARDS = 8;

function sketchPile(place: Place, { down = [], up = [] }: DealtPile, mark: string): TemplateResult {
  const cards = [...down.map(() => 'back'), ...up.map(() => 'face')];
  const shown = cards.slice(place.role.fan === 'down' ? -MOST_CARDS : -1);
  return html`<span class="sketch-pile">
    ${(shown.length ? shown : ['gap']).map((look) => html`<i class=${look}>${text(mark)}</i>`)}
  </span>`;
}

/** The table as it is dealt, with each kind of pile named, and the order of the ranks. */
export function rulesPicture(words: Words, ruleset: Ruleset): TemplateResult {
  const { places, baseRank } = ruleset;
  const dealt = ruleset.deal('');
  const signs = rankOrder(ruleset).map((rank) => words.rank(rank, 'rankSigns'));
  const groups = places
    .filter(({ index }) => !index)
    .map(({ kind, role }) => {
      const mark = role.area === 'home' ? words.rank(baseRank, 'rankSigns') : '';
      const piles = places.flatMap((place, index) =>
        place.kind === kind ? sketchPile(place, dealt[index], mark) : [],
      );
      return html`<div class="sketch-group ${role.area}">
        <div translate="no">${piles}</div>
        ${text(words.table.pileGroups[kind] ?? words.pile({ kind, index: 0 }))}
      </div>`;
    });
  const label = words.say('pictureLabel', { order: signs.join(' ') });
  return html`<div class="sketch" part="rules-picture" role="img" aria-label=${label}>
    ${groups}
    <div class="sketch-group order">
      <div translate="no">${signs.map((sign) => html`<i class="face">${text(sign)}</i>`)}</div>
      ${text(words.say('rankOrder'))}
    </div>
  </div>`;
}
