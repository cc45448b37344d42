// The first half of reading a position: which cards each line puts on which pile.

import { heightOf, rankAt, type Card } from '../../engine/cards.js';
import { demand, quote } from '../../engine/checks.js';
import type { PileId, PileKind, Place } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { linesOf } from './pile-names.js';
import { at, cardIn, plain, withoutRemarks } from './text.js';

/** Stands for one card that is not named, and for all that are left over. */
export const UNNAMED = '?';
export const THE_REST = '...';
const GAP = '-';
const LINE_END = /(?:\/[^\S\n\r]*)?(?:\r\n|[\n\r\u2028\u2029])|\//;

const LABELS: [RegExp, PileKind | 'redeals'][] = [
  [/^(foundations?|founds?|home)$/, 'foundation'],
  [/^((free ?)?cells?|fc)$/, 'cell'],
  [/^(stock|talon|deck)$/, 'stock'],
  [/^waste$/, 'waste'],
  [/^redeals used$/, 'redeals'],
];

/** What a line says of one pile. Its cards run from the bottom to the top. */
export interface WrittenPile {
  /** The line, as an error names it. */
  where: string;
  cards: string[];
  hidden: number;
}

export interface WrittenPosition {
  piles: Map<PileId, WrittenPile>;
  redealsUsed: number;
  hasFoundations: boolean;
}

interface Word {
  card: string;
  isDown: boolean;
}

function readWords(text: string): Word[] {
  let isDown = false;
  const words = (text.match(/[()<>?*-]|[^\s()<>?*-]+/g) ?? []).flatMap((word) => {
    if ('()<>'.includes(word)) {
      demand(isDown !== '(<'.includes(word), `the bracket ${quote(word)} has no partner.`);
      isDown = !isDown;
      return [];
    }
    const card = word === '*' ? GAP : [UNNAMED, THE_REST, GAP].includes(word) ? word : cardIn(word);
    demand(card, `${quote(word)} is not a card such as TH, 10H or 2S.`);
    return { card, isDown };
  });
  demand(!isDown, 'a bracket is not closed.');
  return words;
}

function pileOf(where: string, words: Word[]): WrittenPile {
  const cards = words.filter(({ card }) => card !== GAP);
  const hidden = cards.filter(({ isDown }) => isDown).length;
  const stray = cards.slice(hidden).find(({ isDown }) => isDown);
  demand(!stray, `the face-down ${stray?.card} lies on a face-up card.`);
  return { where, cards: cards.map(({ card }) => card), hidden };
}

/** Each entry is a suit and its top rank, as in `H-6`, or else the top card. */
function readFoundations({ baseRank }: Ruleset, text: string): Card[][] {
  const entries = text.replace(/\b([cdhs])\s*-\s*(10|\w)\b/gi, '$2$1').match(/\S+/g) ?? [];
  return entries.map((entry) => {
    if (/^(0[cdhs]|-)$/i.test(entry)) return [];
    const top = cardIn(entry);
    demand(top, `${quote(entry)} is not a foundation such as H-6, S-K or D-0.`);
    const length = heightOf(top, baseRank) + 1;
    return Array.from({ length }, (_, height) => rankAt(height, baseRank) + top[1]);
  });
}

/** The piles of a line with a label. */
function readLabelled(
  ruleset: Ruleset,
  kind: PileKind,
  where: string,
  text: string,
): WrittenPile[] {
  if (kind === 'foundation' && !ruleset.pairsGoTo) {
    return readFoundations(ruleset, text).map((cards) => ({ where, cards, hidden: 0 }));
  }
  // Only a column can have some cards face down and others not.
  const words = readWords(text).map((word) => ({ ...word, isDown: false }));
  if (kind === 'cell') return words.map((word) => pileOf(where, [word]));
  return [pileOf(where, kind === 'stock' ? words.reverse() : words)];
}

function spread(places: Place[], piles: WrittenPile[], what: string): [PileId, WrittenPile][] {
  const isTooMany = piles.slice(places.length).some(({ cards }) => cards.length);
  demand(!isTooMany, `this game has ${places.length || 'no'} ${what}.`);
  return piles.slice(0, places.length).map((pile, index) => [places[index].id, pile]);
}

/** Where places overlap, a line is a row. It may also be one place, if every line is. */
function readTableau({ places }: Ruleset, lines: [string, Word[]][]): [PileId, WrittenPile][] {
  const all = linesOf(places);
  const overlaps = all[0][0].role.coveredBy;
  const isByRow = overlaps && lines.some(([, words]) => words.length > 1);
  const rows = isByRow ? all : all.flat().map((place) => [place]);
  const name = isByRow ? 'rows' : overlaps ? 'places' : 'columns';
  return lines.flatMap(([where, words], index) =>
    at(where, () => {
      const row = rows[index];
      demand(row, `this game has only ${rows.length} ${name}.`);
      if (!isByRow) return [[row[0].id, pileOf(where, words)]];
      const cause = `this row has ${row.length} places, not ${words.length}. Write - for a card that has gone.`;
      demand(!words.length || words.length === row.length, cause);
      return words.map((word, place): [PileId, WrittenPile] => [
        row[place].id,
        pileOf(where, [word]),
      ]);
    }),
  );
}

export function readLines(ruleset: Ruleset, text: string): WrittenPosition {
  const piles: [PileId, WrittenPile][] = [];
  const tableau: [string, Word[]][] = [];
  const labels = new Set<string>();
  let redealsUsed = 0;

  withoutRemarks(plain(text))
    .split(LINE_END)
    .forEach((line, index) => {
      if (!line.trim()) return;
      const where = `Line ${index + 1}`;
      const [, written = '', rest] = /^(?:([^:]*):)?(.*)$/.exec(line)!;
      const label = written.trim().toLowerCase().replace(/\s+/g, ' ');
      at(where, () => {
        if (!label) return tableau.push([where, readWords(rest)]);
        const kind = LABELS.find(([pattern]) => pattern.test(label))?.[1];
        const known = 'Foundations, Freecells, Stock, Waste and Redeals used';
        demand(kind, `there is no label ${quote(written.trim())}. The labels are ${known}.`);
        demand(!labels.has(kind), `${quote(written.trim())} is given twice.`);
        labels.add(kind);
        if (kind === 'redeals') {
          redealsUsed = Number(rest);
          const isPossible = /^\s*\d{1,9}\s*$/.test(rest) && redealsUsed <= (ruleset.redeals ?? 0);
          return demand(isPossible, `this game cannot have used ${quote(rest.trim())} redeals.`);
        }
        const places = ruleset.places.filter((place) => place.kind === kind);
        const name = kind === 'stock' || kind === 'waste' ? kind : `${kind}s`;
        piles.push(...spread(places, readLabelled(ruleset, kind, where, rest), name));
      });
    });
  demand(labels.size || tableau.length, 'The position has no cards.');
  return {
    piles: new Map([...piles, ...readTableau(ruleset, tableau)]),
    redealsUsed,
    hasFoundations: labels.has('foundation'),
  };
}
