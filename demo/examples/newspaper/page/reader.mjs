// What this browser remembers about its reader. A real site would use the reader's account.

const KEY = 'lantern:reader';

/** @returns {{ id: string, signed?: Record<string, string> }} */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '');
    if (typeof stored.id === 'string') return stored;
  } catch {
    // A new reader, or a browser that stores nothing.
  }
  return { id: crypto.getRandomValues(new Uint32Array(4)).join('-') };
}

let reader = load();

/** Tells this reader from others of the same name. */
export function readerId() {
  return reader.id;
}

/** @param {import('solitaire-game').GameState} state */
const winIn = ({ moveCount, elapsedMs }) => `${moveCount} ${Math.round(elapsedMs)}`;

/** @type {(day: string, state: import('solitaire-game').GameState) => boolean} */
export const hasSigned = (day, state) => reader.signed?.[day] === winIn(state);

/** @type {(day: string, state: import('solitaire-game').GameState) => void} */
export const noteSigned = (day, state) => {
  reader = { id: reader.id, signed: { ...load().signed, [day]: winIn(state) } };
  try {
    localStorage.setItem(KEY, JSON.stringify(reader));
  } catch {
    // The server still refuses the same win twice.
  }
};
