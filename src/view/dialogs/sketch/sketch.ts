// A small picture of a game as it is dealt. It has the table's own geometry, so the two cannot disagree.

import { html, nothing, type TemplateResult } from 'lit';
import { isRed, type Card } from '../../../engine/cards.js';
import type { Place } from '../../../engine/piles.js';
import type { DealtPile, Ruleset } from '../../../engine/ruleset.js';
import { suitPath } from '../../cards/suits.js';
import type { ViewModel } from '../../model.js';
import { Geometry } from '../../table/geometry.js';
import { text } from '../../text/text.js';
import type { Words } from '../../text/words.js';

/** A longer column is drawn no longer. */
const MOST_CARDS = 8;

export function sketchCard(words: Words, card: Card): TemplateResult {
  return html`<i class="sketch-face ${isRed(card) ? 'sketch-red' : ''}">
    ${text(words.rank(card, 'rankSigns'))}
    <svg viewBox="-10 -10 20 20"><path d=${suitPath(card)} /></svg>
  </i>`;
}

function sketchPile(words: Words, ruleset: Ruleset, { role }: Place, dealt: DealtPile): unknown {
  const { down = [], up = [] } = dealt;
  const cards = [
    ...down.map(() => html`<i class="sketch-back"></i>`),
    ...up.map((card, index) =>
      index < up.length - 1 || role.coveredBy?.length
        ? html`<i class="sketch-face"></i>`
        : sketchCard(words, card),
    ),
  ];
  if (cards.length) return cards.slice(role.fan === 'down' ? -MOST_CARDS : -1);
  const first = role.area === 'home' && !role.wholeRuns;
  return html`<i class="sketch-gap"
    >${first ? text(words.rank(ruleset.baseRank, 'rankSigns')) : nothing}</i
  >`;
}

/** The first pile of each kind. The picture numbers them in this order. */
export function firstOfEachKind({ places }: Ruleset): Place[] {
  return places.filter(({ index }) => !index);
}

export function sketchTable({ snapshot, words }: ViewModel, ruleset: Ruleset): TemplateResult {
  const geometry = new Geometry(ruleset, snapshot.preferences);
  const dealt = ruleset.deal('');
  const piles = ruleset.places.map((place, index) => {
    const number = firstOfEachKind(ruleset).indexOf(place) + 1;
    return html`<span
      class="sketch-pile"
      data-place=${place.id}
      .style=${geometry.pileStyle(place)}
    >
      ${sketchPile(words, ruleset, place, dealt[index])}
      ${number ? html`<b class="sketch-badge">${number}</b>` : nothing}
    </span>`;
  });
  return html`<span class="sketch-table" translate="no" .style=${geometry.tableStyle}>
    <span class="sketch-gauge">${piles}</span>
  </span>`;
}
