import { demand, messageOf, quote } from '../engine/checks.js';
import { readDay } from '../engine/days.js';
import { NotLoaded, type OnDemand } from '../engine/on-demand.js';
import type { GameTitle } from '../engine/ruleset.js';
import { isDealNumber, numberSpelling } from '../engine/seed.js';
import {
  allGames,
  DEFAULT_VARIANT,
  MAX_VARIANT_LENGTH,
  requireGame,
  shownIdOf,
} from '../games/catalog.js';
import { readLinkedDeal, REPLAY_PARAMETER } from '../games/read-code.js';
import type { ErrorCode, Fault } from '../session/events.js';
import { FEATURES, type Setup } from '../session/setup.js';
import { TIERS } from '../solvers/coach/types.js';
import { THEMES } from '../view/board/theme-names.js';
import type { Appearance } from '../view/model.js';
import {
  MAX_TEXT_LENGTH,
  readCardImages,
  readChoice,
  readDisabled,
  readGames,
  readLinkAddress,
  readSeed,
  readText,
  readThemes,
  readTimeZone,
  type Listed,
} from './attributes.js';
import { isOn } from './flags.js';

const PROPERTY_NAMES = [
  'variant',
  'seed',
  'daily',
  'day',
  'timeZone',
  'winnable',
  'difficulty',
  'games',
  'theme',
  'themes',
  'cardImages',
  'fourColor',
  'showScore',
  'autoPlay',
  'hints',
  'disable',
  'paused',
  'dealLinks',
  'noToolbar',
  'noStorage',
  'storageKey',
  'loading',
  'mode',
  'position',
  'moves',
  'moveLimit',
  'mark',
] as const;

/** The element's properties. A host can set each to anything at all. */
export type Properties = Record<(typeof PROPERTY_NAMES)[number], unknown>;

/** All that the options are read from: the properties, and what the page knows besides. */
export interface Inputs extends Properties {
  /** The text of the `daily` attribute, which may be a date. */
  dailyText: string | null;
  address?: string;
  lang: string;
  /** How often a game has been defined, since a name may mean another game afterwards. */
  catalogVersion: number;
}

export function copyProperties(host: Properties): Properties {
  return Object.fromEntries(PROPERTY_NAMES.map((name) => [name, host[name]])) as Properties;
}

export interface Options {
  setup: Setup;
  appearance: Appearance;
  /** The address that the host wants links made from, if it names one. */
  linkAddress?: string;
  faults: Fault[];
  /** Code that some option needs. The options are read again once it has come. */
  awaits: OnDemand[];
}

function checkSpelling(game: GameTitle, seed: string): true {
  const isDoubtful = game.lastDealNumber && /\d/.test(seed) && !isDealNumber(game, seed);
  if (isDoubtful) numberSpelling.require()(game, seed);
  return true;
}

/** Checks the host's options. Each one that is bad is reported, and the game goes on without it. */
export function readOptions(host: Inputs, linkCode: string | undefined): Options {
  const { dailyText, address, lang } = host;
  const faults: Fault[] = [];
  const awaits: OnDemand[] = [];
  const check = <Value>(
    read: () => Value,
    code: ErrorCode = 'bad-attribute',
  ): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (error instanceof NotLoaded) awaits.push(error.code);
      else faults.push({ code, message: messageOf(error) });
      return undefined;
    }
  };
  const checkList = <Item>(
    name: string,
    read: () => Listed<Item>,
    known: readonly string[],
  ): Item[] => {
    const { items = [], unknown = [] } = check(read) ?? {};
    const names = unknown.slice(0, 5).map(quote).join(', ');
    check(() =>
      demand(!names, `Unknown in ${name}: ${names}. The known ones are ${known.join(', ')}.`),
    );
    return items;
  };

  const variant =
    String(host.variant ?? '')
      .slice(0, MAX_VARIANT_LENGTH + 1)
      .trim() || DEFAULT_VARIANT;
  const game = check(() => requireGame(variant), 'unknown-variant');
  check(() => readText('lang', lang));
  const dailyDate = isOn(host.daily) && (typeof host.daily === 'string' ? host.daily : dailyText);
  const writtenDay = String(host.day ?? '').trim()
    ? host.day
    : dailyDate && /\d\D+\d|\d{4}/.test(dailyDate) && dailyDate;
  const hasStorageKey =
    host.storageKey &&
    check(() => readText('storage-key', host.storageKey, MAX_TEXT_LENGTH)) !== undefined;
  const storageKey = hasStorageKey ? `${host.storageKey}` : undefined;
  const readLink = (): Setup['link'] =>
    readLinkedDeal(readText('The link’s code', linkCode, MAX_TEXT_LENGTH));
  const seed = check(() => readSeed(host.seed), 'bad-seed') ?? '';
  if (game) check(() => checkSpelling(game, seed), 'bad-seed');

  const hasLinkedMoves = linkCode && location.search.includes(REPLAY_PARAMETER);
  const usesText =
    host.position || host.moves || (host.mode ?? 'play') !== 'play' || hasLinkedMoves;

  const setup: Setup = {
    variant,
    seed,
    daily: isOn(host.daily) || !!writtenDay,
    day: writtenDay ? check(() => readDay(writtenDay)) : undefined,
    timeZone: check(() => readTimeZone(host.timeZone)),
    link: linkCode ? check(readLink, 'bad-link') : undefined,
    written: usesText ? host : undefined,
    games: checkList('games', () => readGames(host.games), allGames().map(shownIdOf)),
    pagePlace: address || storageKey ? { address: address ?? '', storageKey } : undefined,
    defaults: {
      winnable: isOn(host.winnable),
      fourColor: isOn(host.fourColor),
      autoPlay: isOn(host.autoPlay),
      difficulty: check(() => readChoice('difficulty', host.difficulty, TIERS)) ?? 'any',
      ...((host.showScore ?? null) === null ? {} : { showScore: isOn(host.showScore) }),
    },
    disabled: checkList('disable', () => readDisabled(host.disable), FEATURES),
    fairOnly: check(() => readChoice('hints', host.hints, ['solver', 'fair'])) === 'fair',
    paused: isOn(host.paused),
  };
  const linked = linkCode?.includes('"') ? undefined : setup.link;
  const checkLink = (): true => checkSpelling(requireGame(linked!.variant), linked!.seed);
  const isUnnumbered = linked && !check(checkLink, 'bad-link');
  const linkFault = isUnnumbered ? 'unnumberedLink' : linkCode && !setup.link && 'brokenLink';
  const appearance: Appearance = {
    theme: check(() => readChoice('theme', host.theme, THEMES), 'unknown-theme') ?? THEMES[0],
    themes: checkList('themes', () => readThemes(host.themes), THEMES),
    toolbar: !isOn(host.noToolbar),
    eager: check(() => readChoice('loading', host.loading, ['lazy', 'eager'])) === 'eager',
    cardImage: check(() => readCardImages(host.cardImages)),
    brokenLink: linkFault ? { code: linkCode!, phrase: linkFault } : undefined,
  };
  const linkAddress = check(() => readLinkAddress(host.dealLinks));
  return { setup, appearance, linkAddress, faults, awaits };
}
