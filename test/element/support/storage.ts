/** Leaves no room in the site's storage, with keys that start with `filler`. */
export function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      for (;;) localStorage.setItem(`filler${localStorage.length}`, 'x'.repeat(size));
    } catch {
      // Full for values of this size.
    }
  }
}
