// Deals that players know by number, as in FreeCell.

import { demand, quote, InputError } from '../engine/checks.js';
import type { GameTitle } from '../engine/ruleset.js';
import { numberSpelling } from '../engine/seed.js';

/** Digits that stand as a word of their own, with any marks between them. */
const FIGURES = /(?<![\p{L}\p{Nd}_])[-−]?\p{Nd}+(?:[-−/:.,'’ ]\p{Nd}+)*(?![\p{L}\p{Nd}_])/gu;
/** Plain digits, or groups of three with one kind of mark between them. */
const WHOLE_NUMBER = /^(?:\d+|\d{1,3}([.,'’ ])\d{3}(?:\1\d{3})*)$/;

/** Turns full-width digits, non-breaking spaces and the numero sign into their plain forms. */
function plain(text: string): string {
  return text.replaceAll('№', '#').normalize('NFKC');
}

/** The figures that text starts with, as in `617 is hard` or `Game #617 is hard`, if any. */
export function leadingFigures(text: string): string {
  const rest = plain(text).replace(/^(\p{L}+(\.? |\.))?(# ?)?/u, '');
  const figures = rest.search(FIGURES) === 0 ? rest.match(FIGURES)![0] : '';
  // In "617 100 moves", the last group may belong to the words. Both numbers are then passed on.
  return /^ \p{L}/u.test(rest.slice(figures.length)) ? figures.replace(' ', ' or ') : figures;
}

/**
 * The number in text such as `Game #0617` or `11,982`, as a seed. Undefined if the text has no
 * number, or the game has no numbered deals. Throws if it is not clear which deal is meant.
 */
export function readDealNumber(
  { lastDealNumber: last }: GameTitle,
  text: string,
): string | undefined {
  const figures = plain(text).match(FIGURES);
  if (!last || !figures) return undefined;
  if (figures.length > 1 || !WHOLE_NUMBER.test(figures[0].replace(/^[-−]/, ''))) {
    throw new InputError('unclearDeal', `It is not clear which deal ${quote(text)} means.`);
  }
  const number = Number(figures[0].replace('−', '-').replace(/[^\d-]/g, ''));
  if (number < 1 || number > last) {
    const message = `Deals are numbered from 1 to ${last}, so ${quote(text)} is not the deal that other programs give.`;
    throw new InputError('noSuchNumber', message, last);
  }
  return `${number}`;
}

/** A seed always gives the same cards, so one that only looks like a deal's number is pointed out. */
function checkSpelling(game: GameTitle, seed: string): void {
  const number = /^(\D*#)?[\s\d,.'’]+$/.test(seed) && readDealNumber(game, seed);
  demand(
    !number,
    `The seed ${quote(seed)} gives other cards than deal ${number}. For that deal, write seed="${number}".`,
  );
}

numberSpelling.loaded = checkSpelling;
