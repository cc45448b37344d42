import type { LitElement } from 'lit';
import type { SolitaireEventMap, SolitaireGame } from 'solitaire-game';

type Method = (...args: never[]) => unknown;

/** Only this comparison tells a read-only member from a writable one. */
type IsSame<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type IsOption<Name extends keyof SolitaireGame> = SolitaireGame[Name] extends Method
  ? false
  : IsSame<Pick<SolitaireGame, Name>, Record<Name, SolitaireGame[Name]>>;

type OwnName = Exclude<keyof SolitaireGame, keyof LitElement>;

/** `fourColor` becomes `four-color`. */
type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** The element's options, by property name. */
export type Properties = {
  [Name in OwnName as IsOption<Name> extends true ? Name : never]?: SolitaireGame[Name];
};

/** The same options, by attribute name. An attribute cannot hold a function. */
export type Attributes = {
  [Name in keyof Properties as Hyphenated<Name>]: Exclude<Properties[Name], Method>;
};

/** A listener for each event, under `on` and the event's exact name. */
export type Listeners = {
  [Name in keyof SolitaireEventMap as `on${Name}`]?: (event: SolitaireEventMap[Name]) => void;
};
