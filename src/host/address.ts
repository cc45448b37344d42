import { nameOfPlace, type PagePlace } from '../storage/bookmarks.js';
import { MAX_TEXT_LENGTH } from './attributes.js';

/** A single-page app may keep the old element this long while the new one fades in. */
const LONGEST_HANDOVER_MS = 5000;

const holders = new Map<string, Address>();

/** Single-page apps route by fragments such as `#/post`. Other fragments are places in one page. */
export function routeIn(hash: string): string {
  return hash.match(/^#!?\/.+/)?.[0] ?? '';
}

function pageName(): string {
  const path = location.pathname.replace(/\/(index\.html?)?$/, '');
  const query = `${new URLSearchParams(location.search)}`.slice(0, MAX_TEXT_LENGTH);
  return `${path}?${query}${routeIn(location.hash)}`;
}

interface Owner {
  element: Element & { storageKey: unknown };
  /** Whether a move has been made in it since it came to the page. */
  wasPlayed(): boolean;
  renamed(): void;
  /** Another game has left the page. */
  catchUp(): void;
}

/** Tells an element from those on other pages, and from the others on its own. */
export class Address {
  readonly #owner: Owner;
  #prefix = '';
  #number?: number;
  #claimedAt = 0;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** Undefined until the element has been on a page. */
  get name(): string | undefined {
    return this.#number === undefined ? undefined : `${this.#prefix}:${this.#number}`;
  }

  /** Where the page's other games are, unless they share this one's storage key. */
  otherPlaces(): PagePlace[] {
    const own = nameOfPlace(this.#place);
    const others = [...holders.values()].filter((other) => other.#isOnPage);
    return others.map((other) => other.#place).filter((place) => nameOfPlace(place) !== own);
  }

  /** Takes the first free number on the page. An element that is only moved keeps its own. */
  hostConnected(): void {
    if (this.name && this.#isFree) {
      holders.set(this.name, this);
      return;
    }
    this.#prefix = `${pageName()}#${this.#owner.element.id.slice(0, MAX_TEXT_LENGTH)}`;
    this.#claimedAt = performance.now();
    this.#takeFirstFree();
  }

  hostDisconnected(): void {
    if (holders.get(this.name!) === this) holders.delete(this.name!);
    // By then an element that is only being moved has claimed its number again.
    queueMicrotask(() => this.#isOnPage || this.#handOver());
  }

  get #place(): PagePlace {
    return { address: this.name ?? '', storageKey: `${this.#owner.element.storageKey ?? ''}` };
  }

  get #isOnPage(): boolean {
    return this.#owner.element.isConnected;
  }

  /** With `innerHTML`, new elements hear that they have come before the old hear that they have gone. */
  get #isFree(): boolean {
    const holder = holders.get(this.name!);
    return !holder || !holder.#isOnPage;
  }

  /** Elements that came just before this one left, and have not been played, move up in their order. */
  #handOver(): void {
    const heirs = [...holders.values()].filter(
      (other) =>
        other.#prefix === this.#prefix &&
        performance.now() - other.#claimedAt < LONGEST_HANDOVER_MS &&
        !other.#owner.wasPlayed(),
    );
    for (const heir of heirs.sort((a, b) => a.#number! - b.#number!)) {
      const { name } = heir;
      holders.delete(name!);
      heir.#takeFirstFree();
      if (heir.name !== name) heir.#owner.renamed();
    }
    for (const other of [...holders.values()]) other.#owner.catchUp();
  }

  #takeFirstFree(): void {
    for (this.#number = 0; !this.#isFree;) this.#number++;
    holders.set(this.name!, this);
  }
}
