import { RANKS, SUITS, type Card } from '../../engine/cards.js';
import type { Pile } from '../../engine/piles.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Plural, SolitaireText } from './english.js';

/** The entries of the table that are single phrases. */
export type Phrase = {
  [Key in keyof SolitaireText]: SolitaireText[Key] extends string | Plural ? Key : never;
}[keyof SolitaireText];

/** One language's table, and the names that it gives to things. */
export class Words {
  readonly language: string;
  readonly table: SolitaireText;
  #plurals?: Intl.PluralRules;

  constructor(language: string, table: SolitaireText) {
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

  pile({ kind, index }: Pile): string {
    return this.say(kind, { number: index + 1 });
  }

  game({ id, name }: Ruleset): string {
    return Object.hasOwn(this.table.gameNames, id) ? this.table.gameNames[id] : name;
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
