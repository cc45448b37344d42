import type { BoardModel } from '../model.js';

/** The controls on a `SpotTable`, which are filled in with it. They need the whole model. */
export const spotControls: { render?: (model: BoardModel) => unknown } = {};
