import { html, nothing, type TemplateResult } from 'lit';
import { isRed, type Card } from '../../../engine/cards.js';
import { withPieces, type Place } from '../../../engine/piles.js';
import type { DealtPile, Ruleset } from '../../../engine/ruleset.js';
import { suitPath } from '../../cards/suits.js';
import { rankOrder } from './sentences.js';
import { text } from '../../text/text.js';
import type { Words } from '../../text/words.js';

/** A longer column is drawn no longer. */
const MOST_CARDS = 8;
const EXAMPLE_LENGTH = 4;

function sketchCard(words: Words, card: Card): TemplateResult {
  return html`<i class="sketch-face ${isRed(card) ? 'sketch-red' : ''}">
    ${text(words.rank(card, 'rankSigns'))}
    <svg viewBox="-10 -10 20 20"><path d=${suitPath(card)} /></svg>
  </i>`;
}

/** The cards of the pack that would fit on a pile that ends in `last`, or is empty. */
function fitting(ruleset: Ruleset, place: Place, last?: Card): Card[] {
  const pile = withPieces(place, last ? [{ id: 0, card: last }] : [], 0);
  return ruleset.pack.filter((card) => ruleset.accepts(pile, card));
}

function sketchPile(words: Words, ruleset: Ruleset, place: Place, dealt: DealtPile): unknown {
  const { down = [], up = [] } = dealt;
  const cards = [
    ...down.map(() => html`<i class="sketch-back"></i>`),
    ...up.map((card, index) =>
      index < up.length - 1 ? html`<i class="sketch-face"></i>` : sketchCard(words, card),
    ),
  ];
  if (cards.length) return cards.slice(place.role.fan === 'down' ? -MOST_CARDS : -1);
  const [first] = place.role.area === 'home' ? fitting(ruleset, place) : [];
  return html`<i class="sketch-gap">${first ? text(words.rank(first, 'rankSigns')) : nothing}</i>`;
}

/** The table as it is dealt, with each kind of pile named. */
function sketchTable(words: Words, ruleset: Ruleset): TemplateResult[] {
  const { places } = ruleset;
  const dealt = ruleset.deal('');
  return places
    .filter(({ index }) => !index)
    .map(({ kind, role }) => {
      const piles = places.flatMap((place, index) =>
        place.kind === kind
          ? html`<div class="sketch-pile">${sketchPile(words, ruleset, place, dealt[index])}</div>`
          : [],
      );
      return html`<div data-area=${role.area}>
        <div class="sketch-row" translate="no">${piles}</div>
        ${text(words.table.pileGroups[kind] ?? words.pile({ kind, index: 0 }))}
      </div>`;
    });
}

/** The top of a column, from the highest rank down, in as many suits as the game allows. */
function exampleRun(ruleset: Ruleset): Card[] {
  const column = ruleset.places.find(({ role }) => role.area === 'columns')!;
  const run = [`${rankOrder(ruleset).at(-1)}S`];
  while (run.length < EXAMPLE_LENGTH) {
    const cards = fitting(ruleset, column, run.at(-1));
    run.push(cards.find((card) => run.every((other) => other[1] !== card[1])) ?? cards[0]);
  }
  return run;
}

/** The table, the order of the ranks, and how a column is built. */
export function rulesPicture(words: Words, ruleset: Ruleset): TemplateResult {
  const signOf = (rank: string): string => words.rank(rank, 'rankSigns');
  const ranks = rankOrder(ruleset);
  const run = exampleRun(ruleset);
  const label = words.say('pictureLabel', { order: ranks.map(signOf).join(' ') });
  const order = ranks.map((rank, height) => {
    const look = height > ranks.indexOf('K') ? 'sketch-raised' : 'sketch-face';
    return html`<i class=${look}>${text(signOf(rank))}</i>`;
  });
  return html`<div class="sketch" part="rules-picture" role="img" aria-label=${label}>
    <div class="sketch-table">${sketchTable(words, ruleset)}</div>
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
