import { isWhole } from '../engine/checks.js';
import { TIERS } from '../solvers/coach/types.js';
import type { Documents, Format } from './documents.js';

const KEY = 'preferences';

/** The preferences that are one of several words. The first word is the standard one. */
export const CHOICES = {
  difficulty: ['any', ...TIERS],
  speed: ['normal', 'slow', 'fast', 'off'],
  /** `host` leaves the look to the page. */
  theme: ['host', 'felt', 'paper', 'midnight', 'blend'],
  back: ['host', 'lattice', 'stripes', 'waves', 'dots'],
} as const;

export type Choice = keyof typeof CHOICES;
type Chosen = { [Name in Choice]: (typeof CHOICES)[Name][number] };

/** What holds when neither the player nor the host has chosen. */
export const STANDARD_PREFERENCES = {
  fourColor: false,
  largePrint: false,
  leftHanded: false,
  stockAtTop: false,
  sound: false,
  winnable: false,
  autoPlay: false,
  /** A tap picks a card up instead of playing it. */
  picking: false,
  fairHints: false,
  hideClock: false,
  showScore: false,
  /** The pointer to the rules has been dismissed. */
  knowsRules: false,
  ...({ difficulty: 'any', speed: 'normal', theme: 'host', back: 'host' } as Chosen),
};

export type Preferences = Readonly<typeof STANDARD_PREFERENCES>;

/** Only what the player has chosen, and when they last did. */
export type ChosenPreferences = Partial<Preferences> & { chosenAt?: number };

export const PREFERENCES_FORMAT: Format<ChosenPreferences> = {
  version: 1,
  open(fields) {
    const isValid = ([name, value]: [string, unknown]): boolean => {
      if (name === 'chosenAt') return isWhole(value);
      if (Object.hasOwn(CHOICES, name))
        return CHOICES[name as Choice].some((word) => word === value);
      return Object.hasOwn(STANDARD_PREFERENCES, name) && typeof value === 'boolean';
    };
    return Object.fromEntries(Object.entries(fields).filter(isValid));
  },
};

/** The player's choices, shared by every game on the site. */
export function readPreferences(documents: Documents): ChosenPreferences {
  return documents.read(KEY, PREFERENCES_FORMAT) ?? {};
}

/** Adds choices to those that are stored. Where they differ, the later ones hold. */
export function mergePreferences(documents: Documents, choices: ChosenPreferences): void {
  const stored = readPreferences(documents);
  const isOlder = (choices.chosenAt ?? 0) < (stored.chosenAt ?? 0);
  const merged = isOlder ? { ...choices, ...stored } : { ...stored, ...choices };
  documents.write(KEY, PREFERENCES_FORMAT, merged);
}

export function choosePreferences(
  documents: Documents,
  choices: Partial<Preferences>,
  chosenAt: number,
): void {
  documents.write(KEY, PREFERENCES_FORMAT, { ...readPreferences(documents), ...choices, chosenAt });
}
