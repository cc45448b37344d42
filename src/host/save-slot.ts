import { LINK_PARAMETER } from '../games/deal-code.js';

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
    for (let number = 0; !this.name || holders.has(this.name); number++) {
      this.#place = `${pageName(hasDealLinks)}#${id}`;
      this.#number = number;
      this.#claimedAt = performance.now();
    }
    holders.set(this.name, this);
  }

  release(): void {
    holders.delete(this.name!);
    // By then an element that is only being moved has claimed its slot again.
    queueMicrotask(() => this.#handOver());
  }

  /** An element that came just before this one left, and has not been played, is its replacement. */
  #handOver(): void {
    const heir = [...holders.values()].find(
      (other) =>
        other.#place === this.#place &&
        other.#number! > this.#number! &&
        performance.now() - other.#claimedAt < LONGEST_HANDOVER_MS &&
        !other.#owner.hasMoves(),
    );
    if (!heir || holders.has(this.name!)) return;
    holders.delete(heir.name!);
    heir.#number = this.#number;
    holders.set(heir.name!, heir);
    heir.#owner.renamed();
  }
}
