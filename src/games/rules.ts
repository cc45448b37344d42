import { RANKS } from '../engine/cards.js';
import { demand, isObject, isWhole, quote } from '../engine/checks.js';

/** Everything that sets one game with a stock and a waste apart from another. */
export interface Rules {
  /** The name that players see. */
  readonly name: string;
  /** Each deck brings four foundations. */
  readonly decks: 1 | 2;
  /** The rank that starts a foundation. Ranks run on from it, through King and Ace if need be. */
  readonly baseRank: 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';
  /** Whether each foundation is dealt a card of the base rank. */
  readonly foundations: 'empty' | 'dealt';
  /** How many cards each column is dealt. */
  readonly columns: readonly number[];
  /** Which cards of a column are dealt face up. */
  readonly faceUp: 'last' | 'all';
  /** Which suits a column takes, building down. */
  readonly build: 'same-suit' | 'other-suit' | 'other-color' | 'any-suit';
  /** Whether cards built on one another move together. */
  readonly runsMove: boolean;
  /** What fills an empty column: any card, or only the rank that ends a foundation. */
  readonly emptyColumn: 'any' | 'highest';
  /** How many cards the stock turns at a time. */
  readonly turn: number;
  /** How often the waste may be turned over to make a new stock. */
  readonly redeals: number | 'unlimited';
}

/** A game that starts from a built-in one, and gives only what differs. */
export interface ExtendedRules extends Partial<Rules> {
  /** The id or the name of the built-in game. */
  readonly extends: string;
  readonly name: string;
  /** How many cells a game that extends FreeCell has. */
  readonly cells?: number;
}

type Option = Exclude<keyof ExtendedRules, 'extends'>;

const MAX_CELLS = 7;
const MAX_COLUMNS = 13;
const MAX_NAME_LENGTH = 60;

/** A test for an option's value, and the words for what passes it. */
type Requirement = [test: (value: unknown) => boolean, wanted: string];

function oneOf(...choices: unknown[]): Requirement {
  return [(value) => choices.includes(value), `one of ${choices.map(quote).join(', ')}`];
}

const REQUIREMENTS: Record<Option, Requirement> = {
  name: [
    (name) => typeof name === 'string' && isWhole(name.trim().length, 1, MAX_NAME_LENGTH),
    `text of 1 to ${MAX_NAME_LENGTH} characters`,
  ],
  decks: oneOf(1, 2),
  baseRank: oneOf(...RANKS),
  foundations: oneOf('empty', 'dealt'),
  columns: [
    (sizes) =>
      Array.isArray(sizes) &&
      isWhole(sizes.length, 1, MAX_COLUMNS) &&
      [...sizes].every((size) => isWhole(size)),
    `a list of 1 to ${MAX_COLUMNS} whole numbers`,
  ],
  faceUp: oneOf('last', 'all'),
  build: oneOf('same-suit', 'other-suit', 'other-color', 'any-suit'),
  runsMove: oneOf(true, false),
  emptyColumn: oneOf('any', 'highest'),
  turn: oneOf(1, 2, 3),
  redeals: [
    (redeals) => redeals === 'unlimited' || isWhole(redeals),
    'a whole number or "unlimited"',
  ],
  cells: [(cells) => isWhole(cells, 1, MAX_CELLS), `a whole number from 1 to ${MAX_CELLS}`],
};

/** The input, if it has a sound value for each of these options and has no other. */
export function checkOptions<Name extends Option>(
  input: unknown,
  options: readonly Name[],
): Required<Pick<ExtendedRules, Name>> {
  demand(isObject(input), `Rules must be an object, not ${quote(input)}.`);
  for (const option of Object.keys(input)) {
    demand(
      options.includes(option as Name),
      `Unknown option ${quote(option)}. The options are ${options.join(', ')}.`,
    );
  }
  for (const option of options) {
    const [test, wanted] = REQUIREMENTS[option];
    demand(test(input[option]), `${option} must be ${wanted}, not ${quote(input[option])}.`);
  }
  return input as Required<Pick<ExtendedRules, Name>>;
}

/** A frozen copy of the rules of a game with a stock, or an error that says why they cannot work. */
export function checkRules(input: unknown): Rules {
  const options = Object.keys(REQUIREMENTS).filter((option) => option !== 'cells');
  const rules = checkOptions(input, options as (keyof Rules)[]);
  const available = rules.decks * (rules.foundations === 'dealt' ? 48 : 52);
  const dealt = rules.columns.reduce((sum, size) => sum + size);
  demand(dealt <= available, `The columns are dealt ${dealt} cards, but there are ${available}.`);
  return Object.freeze({ ...rules, columns: Object.freeze([...rules.columns]) });
}
