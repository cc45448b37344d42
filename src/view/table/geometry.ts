import type { Pile, Place } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { spreadColumn, type CardInColumn } from './column.js';
import { areasOf, desktop, sideways, upright, type Habits } from './arrange.js';
import { CARD_HEIGHT, type Measures } from './lengths.js';
import { spotTableFor } from './spot-table.js';
import { fanSize, hasTrail, LONGEST_TRAIL } from './waste-zone.js';

/** A pile that is drawn from looks thicker by one ledge for every so many cards. */
export const CARDS_PER_LEDGE = 10;
const LEDGE_CQW = 1.1;
const MOST_LEDGES = 5;

const ARRANGERS = { upright, sideways, desktop };
const UNLESS_SET: Measures = {
  'card-height': '140cqw',
  strip: 'var(--least-strip)',
  'home-height': CARD_HEIGHT,
  'reserve-height': CARD_HEIGHT,
};

/** The one measure that is not a number. */
const KEYWORD = 'waste-flow';

const at = (x: string, y: string): string => `translate:calc(${x}) calc(${y})`;

/** How one game's piles are set out, as styles that hold for a table of any size and shape. */
export class Geometry {
  /** Where the piles are in each arrangement. The styles empty the terms of all but one arrangement. */
  readonly tableStyle: string;
  readonly ruleset: Ruleset;
  readonly #habits: Habits;

  constructor(ruleset: Ruleset, habits: Habits) {
    const areas = areasOf(ruleset);
    this.ruleset = ruleset;
    this.#habits = habits;

    const arrangers = spotTableFor(ruleset)?.arrangers ?? ARRANGERS;
    const terms: Record<string, string> = {};
    for (const [arrangement, measure] of Object.entries(arrangers)) {
      for (const [name, term] of Object.entries({ ...UNLESS_SET, ...measure(areas, habits) })) {
        terms[name] = `${terms[name] ?? ''}var(--${arrangement},${term})`;
      }
    }
    this.tableStyle = Object.entries(terms)
      .map(([name, term]) => `--${name}:${name === KEYWORD ? term : `calc(${term})`}`)
      .join(';');
  }

  fits(ruleset: Ruleset, { leftHanded, stockAtTop }: Habits): boolean {
    const own = this.#habits;
    return (
      ruleset === this.ruleset && leftHanded === own.leftHanded && stockAtTop === own.stockAtTop
    );
  }

  /** A pile's outline lies under its first card. */
  pileStyle({ id }: Place): string {
    return `translate:var(--${id}-x) var(--${id}-y)`;
  }

  /**
   * Where a card of a pile that is not a column lies. No card's style declares a custom property,
   * since a change to one would restyle every shape on its face.
   */
  stackedStyle(pile: Pile, index: number): string {
    const { id, role, pieces } = pile;
    const [x, y] = [`var(--${id}-x)`, `var(--${id}-y)`];
    const depth = pieces.length - 1 - index;
    if (role.tap === 'draw') {
      const lift = Math.min(Math.floor(index / CARDS_PER_LEDGE), MOST_LEDGES) * LEDGE_CQW;
      return at(x, `${y} - ${lift.toFixed(1)}cqw`);
    }
    if (fanSize(pile) > 1) {
      const last = Math.min(pieces.length, fanSize(pile)) - 1;
      const steps = `(${last}*var(--fan-lead) - ${Math.min(depth, last)})`;
      return at(`${x} + ${steps}*var(--fan-x)`, `${y} + ${steps}*var(--fan-y)`);
    }
    if (!hasTrail(pile) || !depth || depth > LONGEST_TRAIL) return this.pileStyle(pile);

    // A tab that the trail has no room for has no height.
    const wanted = `${depth}*var(--tab-step)`;
    const along = `min(${wanted},var(--trail-length))`;
    return `${at(
      `var(--trail-x) + var(--trail-across)*${along}`,
      `var(--trail-y) + var(--trail-down)*${along}`,
    )};height:clamp(0px,(var(--trail-length) - ${wanted})*999,var(--tab-height))`;
  }

  /** Where each card of a column lies, from the bottom. */
  columnStyles({ id, pieces, hidden }: Pile): string[] {
    return spreadColumn(hidden, pieces.slice(hidden)).map((lie) => lieStyle(id, lie));
  }
}

/** A rank shrinks with its strip, so that it always shows whole, and goes when it is too small. */
export function lieStyle(id: string, { drop, strip, mayOverhang }: CardInColumn): string {
  return [
    at(`var(--${id}-x)`, `var(--${id}-y) + ${drop}`),
    strip && `font-size:min(var(--index),${strip}*.9,(${strip} - 8px)*9)`,
    mayOverhang && `max-height:calc(var(--column-height) - (${drop}));overflow:clip`,
  ]
    .filter(Boolean)
    .join(';');
}
