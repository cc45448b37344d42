import { RANKS, SUITS, type Card } from '../../engine/cards.js';
import type { Day } from '../../engine/days.js';
import { InputError } from '../../engine/input-error.js';
import type { Pile } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { isDealNumber } from '../../engine/seed.js';
import type { FullText } from './english.js';
import type { Plural } from './plural.js';

/** The entries of the table that are single phrases. */
export type Phrase = {
  [Key in keyof FullText]: FullText[Key] extends string | Plural ? Key : never;
}[keyof FullText];

/** One language's table, and the names that it gives to things. */
export class Words {
  readonly language: string;
  readonly table: FullText;
  #plurals?: Intl.PluralRules;

  constructor(language: string, table: FullText) {
    this.language = language;
    this.table = table;
  }

  say(key: Phrase, values: Record<string, string | number> = {}): string {
    const entry = this.table[key];
    const phrase =
      typeof entry === 'string' ? entry : (entry[this.#form(+values.count)] ?? entry.other);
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

  /** The last `count` cards of a pile. */
  run({ pieces }: Pile, count: number): string {
    const card = this.card(pieces.at(-count)!.card);
    return count > 1 ? this.say('run', { card, count: count - 1 }) : card;
  }

  pile({ kind, index }: Pick<Pile, 'kind' | 'index'>): string {
    return this.say(kind, { number: index + 1 });
  }

  game({ id, name }: Ruleset): string {
    return Object.hasOwn(this.table.gameNames, id) ? this.table.gameNames[id] : name;
  }

  /** Undefined unless the seed is a number that players know the deal by. */
  dealNumber(ruleset: Ruleset, seed: string | null): string | undefined {
    return isDealNumber(ruleset, seed) ? this.say('dealNumber', { number: seed! }) : undefined;
  }

  /** Why a player's input was refused. */
  fault(error: unknown, otherwise: Phrase): string {
    if (!(error instanceof InputError)) return this.say(otherwise);
    return this.say(error.fault, { limit: error.limit?.toLocaleString(this.language) ?? '' });
  }

  /** A calendar date, by default without its year. */
  date(day: Day, format: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' }): string {
    return new Date(day).toLocaleDateString(this.language, { ...format, timeZone: 'UTC' });
  }

  /** A time, given in milliseconds since 1970, by the visitor's clock. */
  moment(time: number): string {
    const format = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
    return new Date(time).toLocaleString(this.language, format);
  }

  percent(share: number): string {
    return share.toLocaleString(this.language, { style: 'percent' });
  }

  either(choices: string[]): string {
    return new Intl.ListFormat(this.language, { type: 'disjunction' }).format(choices);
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
