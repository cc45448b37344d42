import type { Sketch } from '../support/arrange.js';

/** Seven columns of a one-deck game in which no card can move. */
export const DEAD_END: Sketch = {
  columns: ['9C', '9D', '9H', '9S', '7C', '7D', '7H'],
  rest: 'hidden',
};
