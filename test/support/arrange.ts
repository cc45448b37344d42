import { heightOf, rankAt } from '../../src/engine/cards.js';
import { fromLayout, type Layout, type Move, type PileId } from '../../src/engine.js';
import { requireRuleset } from '../../src/games/catalog.js';

/** The part of a position that a test cares about. Cards run bottom to top, split by spaces. */
export interface Sketch {
  /** Cards before a `|` lie face down: `'2C 9H | 7S 6H'`. Columns left out are empty. */
  columns?: string[];
  /** The top card of each foundation. */
  home?: string;
  cells?: string;
  stock?: string;
  waste?: string;
  redealsUsed?: number;
  /** Where the cards that are not named go. `hidden` is face down under the first column. */
  rest?: 'stock' | 'waste' | 'hidden' | 'home' | 'paired';
}

const split = (text = '') => text.split(' ').filter(Boolean);

function without(pack: string[], named: string[]) {
  const rest = [...pack];
  for (const card of named) {
    if (!rest.includes(card)) throw new Error(`The sketch uses ${card} too often.`);
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}

function stackUp(cards: string[], pack: readonly string[], baseRank: string) {
  const foundations: string[][] = [];
  for (const [, suit] of pack.filter(([rank]) => rank === baseRank)) {
    const pile: string[] = [];
    while (pile.length < 13 && cards.includes(rankAt(pile.length, baseRank) + suit)) {
      pile.push(rankAt(pile.length, baseRank) + suit);
    }
    cards = without(cards, pile);
    foundations.push(pile);
  }
  return foundations;
}

/** A complete layout from a sketch. */
export function layoutOf(variant: string, sketch: Sketch): Layout {
  const { pack, baseRank, places } = requireRuleset(variant);
  const placesFor = (wanted: string) => places.filter(({ kind }) => kind === wanted);
  const cells = placesFor('cell').map((_, index) => split(sketch.cells).slice(index, index + 1));
  const tops = split(sketch.home);
  const layout = {
    variant,
    stock: split(sketch.stock),
    waste: split(sketch.waste),
    ...(cells.length ? { cells } : {}),
    foundations: placesFor('foundation').map((_, index) => {
      const top = tops[index];
      const length = top ? heightOf(top, baseRank) + 1 : 0;
      return Array.from({ length }, (_, height) => rankAt(height, baseRank) + top[1]);
    }),
    tableau: placesFor('tableau').map((_, index) => {
      const [up, down] = (sketch.columns?.[index] ?? '').split('|').reverse();
      return { down: split(down), up: split(up) };
    }),
    ...(sketch.redealsUsed ? { redealsUsed: sketch.redealsUsed } : {}),
  };

  const rest = without([...pack], cardsIn(layout));
  const place = sketch.rest ?? 'stock';
  if (place === 'home') layout.foundations = stackUp(rest, pack, baseRank);
  else if (place === 'paired') layout.foundations = [rest];
  else if (place === 'hidden') layout.tableau[0].down.unshift(...rest);
  else layout[place].unshift(...rest);
  return layout;
}

export function arrange(variant: string, sketch: Sketch) {
  return fromLayout(layoutOf(variant, sketch));
}

export function cardsIn({ stock, waste, cells = [], foundations, tableau }: Layout) {
  return [
    stock,
    waste,
    ...cells,
    ...foundations,
    ...tableau.flatMap(({ down, up }) => [down, up]),
  ].flat();
}

const PILES = { s: 'stock', w: 'waste', c: 'cell-', f: 'foundation-', t: 'tableau-' };

/** A move in short: `w>f0`, `t2>t5:3`, `s>w`, or `t21+w` for a pair. */
export function move(text: string): Move {
  const [from, to, count = '1'] = text.split(/[>:+]/);
  const pile = (name: string) => (PILES[name[0] as keyof typeof PILES] + name.slice(1)) as PileId;
  if (text.includes('+')) return { from: pile(from), to: 'foundation-0', count: 1, with: pile(to) };
  return { from: pile(from), to: pile(to), count: Number(count) };
}
