// These two share their pictures, and so come in one file.

export { games } from './games/games.js';
export { rules } from './rules/rules.js';
