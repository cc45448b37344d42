const SHARES: Record<string, number> = { small: 0.1, medium: 0.25, full: 1 };
const name = globalThis.document?.documentElement.dataset.scale ?? process.env.TEST_SCALE;

/** The share of each large sample that this run takes. `npm run test:long` takes it all. */
export const SCALE = SHARES[name ?? 'small'];
if (!SCALE) throw new Error(`The scale "${name}" is not one of ${Object.keys(SHARES).join(', ')}.`);

/** This run's share of a full count, and at least one. */
export const scaled = (full: number) => Math.ceil(full * SCALE);

/** This run's share of a full sample, taken evenly from all through it. */
export const sampleOf = <Item>(items: Item[]) =>
  items.filter((_, index) => index % Math.round(1 / SCALE) === 0);
