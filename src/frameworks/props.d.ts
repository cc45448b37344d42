import type { LitElement } from 'lit';
import type { SolitaireEventMap, SolitaireGame } from 'solitaire-game';

type OwnName = Exclude<keyof SolitaireGame, keyof LitElement | 'layout'>;
type Method = (...args: never[]) => unknown;

/** `fourColor` becomes `four-color`. */
type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** The element's options, by property name. */
export type Properties = {
  [Name in OwnName as SolitaireGame[Name] extends Method ? never : Name]?: SolitaireGame[Name];
};

/** The same options, by attribute name. */
export type Attributes = { [Name in keyof Properties as Hyphenated<Name>]: Properties[Name] };

/** A listener for each event, under `on` and the event's exact name. */
export type Listeners = {
  [Name in keyof SolitaireEventMap as `on${Name}`]?: (event: SolitaireEventMap[Name]) => void;
};
