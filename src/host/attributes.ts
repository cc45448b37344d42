// Each reader takes one attribute as people write it, and throws an error that names the cause.

import type { Card } from '../engine/cards.js';
import { demand, quote } from '../engine/checks.js';
import type { GameTitle } from '../engine/ruleset.js';
import { checkSeed } from '../engine/seed.js';
import { allGames, findGame } from '../games/catalog.js';
import { dateIn } from '../session/dealing/daily.js';
import { FEATURES, type Feature } from '../session/setup.js';
import { THEMES, type Theme } from '../view/board/theme-names.js';

export const MAX_WORD_LENGTH = 100;
export const MAX_TEXT_LENGTH = 2000;
/** Room for a picture inside a `data:` address. */
const MAX_ADDRESS_LENGTH = 100_000;

/** The IANA names of three letters. Browsers take others too, and read BST as Bangladesh. */
const SHORT_ZONES = 'UTC UCT GMT CET EET MET WET EST MST HST PRC ROC ROK'.split(' ');

export type CardImages = string | ((card: Card) => string | null | undefined);

/** The attribute's text without the spaces around it. Its length is checked before anything else. */
export function readText(name: string, value: unknown, most = MAX_WORD_LENGTH): string {
  const text = String(value ?? '');
  demand(text.length <= most, `${name} has at most ${most} characters, not ${text.length}.`);
  return text.trim();
}

/** One of a few words, in any letter case. Undefined for a blank. */
export function readChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice | undefined {
  const wanted = readText(name, value).toLowerCase();
  const choice = choices.find((word) => word === wanted);
  demand(
    choice || !wanted,
    `Unknown ${name} ${quote(value)}. The known ones are ${choices.join(', ')}.`,
  );
  return choice;
}

/** Spaces are part of a seed, but a seed of nothing else is no seed. */
export function readSeed(value: unknown): string {
  const seed = checkSeed(value ?? '');
  return seed.trim() && seed;
}

export function readTimeZone(value: unknown): string | undefined {
  const zone = readText('time-zone', value).replaceAll(' ', '_') || undefined;
  demand(
    zone?.length !== 3 || SHORT_ZONES.includes(zone.toUpperCase()),
    `The time-zone ${quote(value)} is not an IANA name, and initials mean different zones in different countries. Name a region and a city, such as "Europe/London" or "America/New_York".`,
  );
  try {
    dateIn(0, zone);
  } catch {
    throw new Error(
      `Unknown time-zone ${quote(value)}. Name one such as "Europe/London" or "UTC".`,
    );
  }
  return zone;
}

/** The address in `deal-links`. Undefined where that only turns links on or off. */
export function readLinkAddress(value: unknown): string | undefined {
  const text = typeof value === 'string' ? readText('deal-links', value, MAX_TEXT_LENGTH) : '';
  if (!/[/.?:]/.test(text)) return undefined;
  demand(
    /^(https?:\/\/[^\s/?#]|\.{0,2}\/|\?)/i.test(text) && isAddress(text),
    `deal-links takes an address that starts with https:// or /, not ${quote(value)}.`,
  );
  return text;
}

function isAddress(text: string): boolean {
  try {
    return !!new URL(text, document.baseURI);
  } catch {
    return false;
  }
}

/** What a list names, and the words in it that name nothing. */
export interface Listed<Item> {
  items: Item[];
  unknown: string[];
}

/** Names may have spaces and commas in them, so the longest run of words that is a name is taken. */
function readList<Item>(text: string, find: (name: string) => Item | undefined): Listed<Item> {
  const MOST_WORDS = 12;
  const words = text.split(/[\s,;|]+/).filter(Boolean);
  const items = new Set<Item>();
  const unknown: string[] = [];
  while (words.length) {
    let count = Math.min(words.length, MOST_WORDS);
    while (count > 1 && !find(words.slice(0, count).join(' '))) count--;
    const name = words.splice(0, count).join(' ');
    const item = find(name);
    if (item) items.add(item);
    else unknown.push(name);
  }
  return { items: [...items], unknown };
}

export function readGames(value: unknown): Listed<GameTitle> {
  const text = readText('games', value, MAX_TEXT_LENGTH);
  return text.toLowerCase() === 'all'
    ? { items: allGames(), unknown: [] }
    : readList(text, findGame);
}

export function readThemes(value: unknown): Listed<Theme> {
  const text = readText('themes', value, MAX_TEXT_LENGTH).toLowerCase();
  return readList(text === 'all' ? THEMES.join() : text, (name) =>
    THEMES.find((theme) => theme === name),
  );
}

export function readDisabled(value: unknown): Listed<Feature> {
  const simplify = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return readList(readText('disable', value, MAX_TEXT_LENGTH), (name) =>
    FEATURES.find((feature) => simplify(feature) === simplify(name)),
  );
}

/** The function from a card to the address of the host's picture of it. */
export function readCardImages(value: unknown): ((card: Card) => string | undefined) | undefined {
  if (typeof value === 'function') {
    return (card) => {
      try {
        return value(card) || undefined;
      } catch (error) {
        // The host hears of its mistake, and the card keeps its own face.
        reportError(error);
        return undefined;
      }
    };
  }
  const pattern = readText('card-images', value, MAX_ADDRESS_LENGTH);
  if (!pattern) return undefined;
  // Editors escape the braces when they take the pattern for an address.
  const [rank, suit] = ['rank', 'suit'].map(
    (blank) => new RegExp(`(\\{|%7B)\\s*${blank}\\s*(\\}|%7D)`, 'gi'),
  );
  demand(
    pattern.match(rank) && pattern.match(suit),
    `card-images needs {rank} and {suit} in its address, as in "/cards/{rank}{suit}.png", not ${quote(value)}.`,
  );
  return (card) => pattern.replace(rank, card[0] === 'T' ? '10' : card[0]).replace(suit, card[1]);
}
