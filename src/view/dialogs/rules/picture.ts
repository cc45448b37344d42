import { html, nothing, type TemplateResult } from 'lit';
import type { Card } from '../../../engine/cards.js';
import { withPieces, type Place } from '../../../engine/piles.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { ViewModel } from '../../model.js';
import { text } from '../../text/text.js';
import type { Phrase, Words } from '../../text/words.js';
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

function signsOf(words: Words, cards: string[]): string[] {
  return cards.map((card) => words.rank(card, 'rankSigns'));
}

function rankLine(words: Words, ranks: string[]): TemplateResult {
  const order = signsOf(words, ranks).map((sign, height) => {
    const look = height > ranks.indexOf('K') ? 'sketch-raised' : 'sketch-face';
    return html`<i class=${look}>${text(sign)}</i>`;
  });
  return html`<div>
    <div class="sketch-row" translate="no">${order}</div>
    <div class="sketch-ends">
      ${text(words.say('lowestRank'))}<b></b>${text(words.say('highestRank'))}
    </div>
  </div>`;
}

function nameOfGroup(words: Words, place: Place): string {
  if (place.role.coveredBy) return words.say('cardsToClear');
  return words.table.pileGroups[place.kind] ?? words.pile(place);
}

/** The table and an example. Where columns are built, it has the order of the ranks too. */
export function rulesPicture(model: ViewModel, ruleset: Ruleset): TemplateResult {
  const { words } = model;
  const { example } = ruleset;
  const legend = firstOfEachKind(ruleset).map(
    (place, index) =>
      html`<span><b class="sketch-badge">${index + 1}</b>${text(nameOfGroup(words, place))}</span>`,
  );
  const ranks = rankOrder(ruleset);
  const { phrase = 'columnExample', cards = exampleRun(ruleset) } = example ?? {};
  const caption = words.say(phrase as Phrase, { order: signsOf(words, cards).join(',\u00a0') });
  const label = example
    ? caption
    : words.say('pictureLabel', { order: signsOf(words, ranks).join(' ') });
  return html`<div class="sketch" part="rules-picture" role="img" aria-label=${label}>
    <div>
      ${sketchTable(model, ruleset)}
      <div class="sketch-legend">${legend}</div>
    </div>
    ${example ? nothing : rankLine(words, ranks)}
    <div class="sketch-run ${example ? 'side-by-side' : ''}">
      <div translate="no">${cards.map((card) => sketchCard(words, card))}</div>
      ${text(caption)}
    </div>
  </div>`;
}
