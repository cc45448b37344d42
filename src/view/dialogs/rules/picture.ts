import { html, type TemplateResult } from 'lit';
import type { Card } from '../../../engine/cards.js';
import { withPieces, type Place } from '../../../engine/piles.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import { firstOfEachKind, sketchCard, sketchTable } from '../sketch/sketch.js';
import { rankOrder } from './sentences.js';

const EXAMPLE_LENGTH = 4;

/** The cards of the pack that would fit on a pile that ends in `last`. */
function fitting(ruleset: Ruleset, place: Place, last: Card): Card[] {
  const pile = withPieces(place, [{ id: 0, card: last }], 0);
  return ruleset.pack.filter((card) => ruleset.accepts(pile, card));
}

/** The top of a column, from the highest rank down, in as many suits as the game allows. */
function exampleRun(ruleset: Ruleset): Card[] {
  const column = ruleset.places.find(({ role }) => role.area === 'columns')!;
  const run = [`${rankOrder(ruleset).at(-1)}S`];
  while (run.length < EXAMPLE_LENGTH) {
    const cards = fitting(ruleset, column, run.at(-1)!);
    run.push(cards.find((card) => run.every((other) => other[1] !== card[1])) ?? cards[0]);
  }
  return run;
}

/** The table, the order of the ranks, and how a column is built. */
export function rulesPicture(model: ViewModel, ruleset: Ruleset): TemplateResult {
  const { words } = model;
  const legend = firstOfEachKind(ruleset).map(
    (place, index) =>
      html`<span
        ><b class="sketch-badge">${index + 1}</b
        >${text(words.table.pileGroups[place.kind] ?? words.pile(place))}</span
      >`,
  );
  const signOf = (rank: string): string => words.rank(rank, 'rankSigns');
  const ranks = rankOrder(ruleset);
  const run = exampleRun(ruleset);
  const label = words.say('pictureLabel', { order: ranks.map(signOf).join(' ') });
  const order = ranks.map((rank, height) => {
    const look = height > ranks.indexOf('K') ? 'sketch-raised' : 'sketch-face';
    return html`<i class=${look}>${text(signOf(rank))}</i>`;
  });
  return html`<div class="sketch" part="rules-picture" role="img" aria-label=${label}>
    <div>
      ${sketchTable(model, ruleset)}
      <div class="sketch-legend">${legend}</div>
    </div>
    <div>
      <div class="sketch-row" translate="no">${order}</div>
      <div class="sketch-ends">
        ${text(words.say('lowestRank'))}<b></b>${text(words.say('highestRank'))}
      </div>
    </div>
    <div class="sketch-run">
      <div translate="no">${run.map((card) => sketchCard(words, card))}</div>
      ${text(words.say('columnExample', { order: run.map(signOf).join(',\u00a0') }))}
    </div>
  </div>`;
}
