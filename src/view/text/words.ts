import { RANKS, SUITS, type Card } from '../../engine/cards.js';
import type { Day } from '../../engine/days.js';
import type { Place } from '../../engine/piles.js';
import type { GameTitle } from '../../engine/ruleset.js';
import { isDealNumber } from '../../engine/seed.js';
import type { FullText } from './english.js';
import type { Plural } from './plural.js';

const MONEY = {
  style: 'currency',
  currency: 'USD',
  currencyDisplay: 'narrowSymbol',
  maximumFractionDigits: 0,
} as const;

/** The entries of the table that are single phrases. */
export type Phrase = {
  [Key in keyof FullText]: FullText[Key] extends string | Plural ? Key : never;
}[keyof FullText];

/** One language's table, and the names that it gives to things. */
export class Words {
  readonly language: string;
  /** The language with the page's region, such as `en-GB`, for dates and numbers. */
  readonly locale: string;
  readonly #table: () => FullText;
  #plurals?: Intl.PluralRules;

  constructor(language: string, locale: string, table: () => FullText) {
    this.language = language;
    this.locale = locale;
    this.#table = table;
  }

  get table(): FullText {
    return this.#table();
  }

  say(key: Phrase, values: Record<string, string | number> = {}): string {
    const entry = this.table[key];
    const phrase =
      typeof entry === 'string' ? entry : (entry[this.#form(+values.count)] ?? entry.other);
    return this.fill(phrase, values);
  }

  fill(phrase: string, values: Record<string, string | number>): string {
    return phrase.replace(/{(\w+)}/g, (blank, name: string) => `${values[name] ?? blank}`);
  }

  /** A rank's entry in one of the Ace-to-King lists. Takes a rank or a card. */
  rank(rank: string, list: 'ranks' | 'rankSigns' | 'anyOfRank'): string {
    return this.table[list][RANKS.indexOf(rank[0])];
  }

  card(card: Card): string {
    const suit = this.table.suits[SUITS.indexOf(card[1])];
    return this.say('card', { rank: this.rank(card, 'ranks'), suit });
  }

  pile({ kind, index, role: { spot, coveredBy } }: Place): string {
    return coveredBy
      ? this.say('place', { row: spot!.y + 1, number: spot!.index + 1 })
      : this.say(kind, { number: index + 1 });
  }

  score({ isForMoney }: GameTitle, score: number): string {
    return isForMoney ? score.toLocaleString(this.locale, MONEY) : `${score}`;
  }

  game({ id, name }: GameTitle): string {
    return Object.hasOwn(this.table.gameNames, id) ? this.table.gameNames[id] : name;
  }

  /** Undefined unless the seed is a number that players know the deal by. */
  dealNumber(game: GameTitle, seed: string | null): string | undefined {
    return isDealNumber(game, seed) ? this.say('dealNumber', { number: seed! }) : undefined;
  }

  /** A calendar date, by default without its year. */
  date(day: Day, format: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' }): string {
    return new Date(day).toLocaleDateString(this.locale, { ...format, timeZone: 'UTC' });
  }

  either(choices: string[]): string {
    return new Intl.ListFormat(this.locale, { type: 'disjunction' }).format(choices);
  }

  #form(count: number): Intl.LDMLPluralRule {
    // Loading plural rules takes milliseconds of start-up that English can do without.
    if (this.language === 'en') return count === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.language)).select(count);
  }
}

/** A length of time in minutes and seconds. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
