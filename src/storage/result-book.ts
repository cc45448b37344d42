import type { Documents, Format } from './documents.js';
import { NO_EARLIER, openEarlier, type Earlier } from './earlier/kept.js';
import {
  checkHighlights,
  mergeHighlights,
  NO_HIGHLIGHTS,
  type Highlights,
  type History,
} from './history.js';
import { isCount, pick } from './fields.js';
import { mergeResults, readResults, unite, writeResults, type Result } from './results.js';

const KEY = 'history:';
const PAGE = ':page:';
const EARLIER = ':earlier';
/** Only the open page is ever rewritten, so a result costs the same after years of play. */
const RESULTS_ON_A_PAGE = 100;

export const HISTORY_VERSION = 3;

interface OpenPage extends Highlights {
  /** The time of the latest result on any page. */
  latest: number;
  /** How many full pages there are. */
  pages: number;
  results: Result[];
}

const OPEN_PAGE: Format<OpenPage> = {
  version: HISTORY_VERSION,
  open: (fields) => ({
    ...checkHighlights(fields),
    ...pick<Pick<OpenPage, 'latest' | 'pages'>>(fields, { latest: isCount, pages: isCount }),
    results: readResults(fields.results),
  }),
};
const FULL_PAGE: Format<Result[]> = {
  version: HISTORY_VERSION,
  open: ({ results }) => readResults(results),
};
const EARLIER_PAGE: Format<Earlier> = { version: HISTORY_VERSION, open: openEarlier };

interface Context {
  time(): number;
  randomName(): string;
}

/** Every variant's history. Results are only ever added, so tabs and devices cannot undo each other. */
export class ResultBook {
  readonly #documents: Documents;
  readonly #context: Context;
  /** A history is read again only once its open page has changed, as it does at every addition. */
  readonly #cache = new Map<string, { stamp: string; history: History }>();

  constructor(documents: Documents, context: Context) {
    this.#documents = documents;
    this.#context = context;
  }

  variants(): string[] {
    return [...new Set(this.#documents.keys(KEY).map((key) => key.split(':')[1]))];
  }

  /** Quick, as it reads only the open page. */
  hasAny(variant: string): boolean {
    return this.#documents.text(KEY + variant) !== null;
  }

  /** Quick, too. */
  wasShown(variant: string, seed: string): boolean {
    return this.#openPage(variant).shownSeeds.some(([shown]) => shown === seed);
  }

  read(variant: string): History {
    const documents = this.#documents;
    const stamp = `${documents.text(KEY + variant)} ${documents.text(KEY + variant + EARLIER)}`;
    const cached = this.#cache.get(variant);
    if (cached?.stamp === stamp) return cached.history;
    const { latest, pages, results, ...highlights } = this.#openPage(variant);
    const onFullPages = documents
      .keys(KEY + variant + PAGE)
      .flatMap((key) => documents.read(key, FULL_PAGE) ?? []);
    const history = {
      ...highlights,
      results: [...unite([...onFullPages, ...results]).values()],
      earlier: documents.read(KEY + variant + EARLIER, EARLIER_PAGE) ?? NO_EARLIER,
    };
    this.#cache.set(variant, { stamp, history });
    return history;
  }

  /** Notes how a game stands. It comes after all that is known, even if the clock was put back. */
  record(variant: string, result: Result, highlights = NO_HIGHLIGHTS): void {
    const at = Math.max(result.at, this.#seconds(), this.#openPage(variant).latest + 1);
    this.#add(variant, [{ ...result, at }], highlights);
  }

  markShown(variant: string, seed: string): void {
    const times = this.#openPage(variant).shownSeeds.map(([, at]) => at + 1);
    const at = Math.max(this.#seconds(), ...times);
    this.#add(variant, [], { ...NO_HIGHLIGHTS, shownSeeds: [[seed, at]] });
  }

  keepEarlier(variant: string, earlier: Earlier): void {
    if (!earlier.counters.length && !earlier.gameIds.length) return;
    this.#documents.write(KEY + variant + EARLIER, EARLIER_PAGE, earlier);
  }

  /** Adds whatever results and bests another device's history has that this one's lacks. */
  merge(variant: string, other: Partial<History>): void {
    const known = unite(this.read(variant).results);
    const news = (other.results ?? []).filter((result) => {
      const ours = known.get(result.id);
      return !ours || writeResults([mergeResults(ours, result)]) !== writeResults([ours]);
    });
    this.#add(variant, news, { ...NO_HIGHLIGHTS, ...other });
  }

  reset(variant: string): void {
    for (const key of this.#documents.keys(`${KEY}${variant}:`)) this.#documents.discard(key);
    this.#documents.discard(KEY + variant);
  }

  #seconds(): number {
    return Math.max(0, Math.floor(this.#context.time() / 1000));
  }

  #openPage(variant: string): OpenPage {
    const blank = { ...NO_HIGHLIGHTS, latest: 0, pages: 0, results: [] };
    return this.#documents.read(KEY + variant, OPEN_PAGE) ?? blank;
  }

  #add(variant: string, news: Result[], highlights: Highlights): void {
    const page = this.#openPage(variant);
    const results = [...unite([...page.results, ...news]).values()];
    let { pages } = page;
    for (; results.length > RESULTS_ON_A_PAGE; pages++) {
      const full = writeResults(results.splice(0, RESULTS_ON_A_PAGE));
      const key = KEY + variant + PAGE + this.#context.randomName();
      this.#documents.write(key, FULL_PAGE, { results: full });
    }
    this.#documents.write(KEY + variant, OPEN_PAGE, {
      ...mergeHighlights(page, highlights),
      latest: Math.max(page.latest, results.at(-1)?.at ?? 0),
      pages,
      results: writeResults(results),
    });
  }
}
