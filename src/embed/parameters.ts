import { LINK_PARAMETER, REPLAY_PARAMETER } from '../games/read-code.js';
import { numberFrom } from '../engine/seed.js';
import { SolitaireGame } from '../index.js';
import { cssValueOf } from './css-values.js';

/** The parameters that choose a deal. Changing any other, such as a colour, keeps the saved game. */
const NAMING_A_DEAL = [
  'variant',
  'games',
  'seed',
  'daily',
  'day',
  'position',
  'moves',
  LINK_PARAMETER,
];

/** The address's parameters, by their names in lower case. */
export function readParameters({ search, hash }: Location): Map<string, string> {
  // A colour typed as `table=#20324a` turns the rest of the address into its fragment.
  const query = new URLSearchParams(search.endsWith('=') ? search + hash : search);
  return new Map([...query].map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** Sets the game up by one parameter, or says why it cannot. */
export function applyParameter(game: SolitaireGame, name: string, value: string): string | void {
  const property = CUSTOM_PROPERTY_NAMES.find((each) =>
    [name, `--solitaire-${name}`].includes(each),
  );
  if (property) {
    const css = cssValueOf(property, value);
    if (!css) return `The parameter "${name}" cannot be "${value}".`;
    game.style.setProperty(property, css);
  } else if (name === 'lang') {
    document.documentElement.lang = value.trim();
  } else if (name === 'card-images') {
    return 'This page requests nothing, so it cannot take "card-images".';
  } else if (SolitaireGame.observedAttributes.includes(name)) {
    game.setAttribute(name, value);
  } else if (name !== LINK_PARAMETER && name !== REPLAY_PARAMETER) {
    return `There is no parameter "${name}".`;
  }
}

/** The same storage key for every address that asks for the same game, in whatever order. */
export function storageKeyFor(parameters: Map<string, string>): string {
  const spellings = NAMING_A_DEAL.flatMap((name) => {
    const given = parameters.get(name);
    if (given === undefined) return [];
    if (name === 'seed' || name === LINK_PARAMETER) return [[name, given]];
    // These may be longer than a storage key can be.
    if (name === 'position' || name === 'moves') return [[name, `${numberFrom(given)}`]];
    const value = given.trim().toLowerCase();
    return value === 'false' ? [] : [[name, value === 'true' ? '' : value]];
  });
  return `embed?${new URLSearchParams(spellings)}`;
}
