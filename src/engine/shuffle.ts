// Seeds are a promise to hosts: any change here changes every deal.

const WORD_RANGE = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;
const WARM_UP_STEPS = 16;

/** A stream of 32-bit numbers from the SFC32 generator, with the text stirred into its state. */
function wordsFrom(text: string): () => number {
  let a = GOLDEN_RATIO;
  let b = 0;
  let c = text.length;
  let counter = 1;
  const next = (): number => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (let index = 0; index < text.length; index++) {
    // Two steps carry each character through the state before the next can cancel it.
    a ^= Math.imul(text.charCodeAt(index) + 1, GOLDEN_RATIO);
    next();
    next();
  }
  for (let step = 0; step < WARM_UP_STEPS; step++) next();
  return next;
}

/** A Fisher–Yates shuffle that depends on the seed alone. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const nextWord = wordsFrom(seed);
  const result = [...items];
  for (let size = result.length; size > 1; size--) {
    // Words past the last whole multiple of `size` would favour the low indexes.
    const limit = WORD_RANGE - (WORD_RANGE % size);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    const index = word % size;
    [result[size - 1], result[index]] = [result[index], result[size - 1]];
  }
  return result;
}
