/** Compares two lists in which each number outranks all that follow it. Above 0 if `a` is higher. */
export function compareRanks(a: number[], b: number[]): number {
  const first = a.findIndex((number, index) => number !== b[index]);
  return first < 0 ? 0 : a[first] - b[first];
}
