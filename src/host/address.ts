import { LINK_PARAMETER } from '../games/deal-code.js';
import { MAX_TEXT_LENGTH } from './attributes.js';

/** Query parameters that say how a visitor arrived, not which page this is. */
const TRACKING = /^(utm_|mc_|_g|ref$)|clid$/;
/** A single-page app may keep the old element this long while the new one fades in. */
const LONGEST_HANDOVER_MS = 5000;

const holders = new Map<string, SaveSlot>();

function pageName(hasDealLinks: boolean): string {
  const query = [...new URLSearchParams(location.search)].filter(
    ([name]) => !TRACKING.test(name) && !(hasDealLinks && name === LINK_PARAMETER),
  );
  const path = location.pathname.replace(/\/(index\.html?)?$/, '');
  // Single-page apps route by fragments such as `#/post`. Other fragments are places in one page.
  const route = location.hash.match(/^#!?\/.+/) ?? '';
  return `${path}?${new URLSearchParams(query)}${route}`;
}

interface Owner {
  /** Whether its game has moves in it. */
  hasMoves(): boolean;
  renamed(): void;
}

/** Tells an element's saves from those of other elements and pages. */
export class SaveSlot {
  readonly #owner: Owner;
  #place = '';
  #number?: number;
  #claimedAt = 0;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** Undefined until the element has been on a page. */
  get name(): string | undefined {
    return this.#number === undefined ? undefined : `${this.#place}:${this.#number}`;
  }

  /** Takes the first free number on the page. An element that is only moved keeps its own. */
  claim(id: string, hasDealLinks: boolean): void {
    if (this.name && !holders.has(this.name)) {
      holders.set(this.name, this);
      return;
    }
    this.#place = `${pageName(hasDealLinks)}#${id.slice(0, MAX_TEXT_LENGTH)}`;
    this.#claimedAt = performance.now();
    this.#takeFirstFree();
  }

  release(): void {
    holders.delete(this.name!);
    // By then an element that is only being moved has claimed its slot again.
    queueMicrotask(() => this.#handOver());
  }

  /** Elements that came just before this one left, and have no moves, move up in their order. */
  #handOver(): void {
    if (holders.has(this.name!)) return;
    const heirs = [...holders.values()].filter(
      (other) =>
        other.#place === this.#place &&
        performance.now() - other.#claimedAt < LONGEST_HANDOVER_MS &&
        !other.#owner.hasMoves(),
    );
    for (const heir of heirs.sort((a, b) => a.#number! - b.#number!)) {
      const { name } = heir;
      holders.delete(name!);
      heir.#takeFirstFree();
      if (heir.name !== name) heir.#owner.renamed();
    }
  }

  #takeFirstFree(): void {
    for (this.#number = 0; holders.has(this.name!);) this.#number++;
    holders.set(this.name!, this);
  }
}
