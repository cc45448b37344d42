import { SET_ASIDE, type Documents } from './documents.js';

export const CURRENT = 'save:';
export const UNFINISHED = 'unfinished:';

const MAX_SAVES = 50;
const MAX_SAVED_CHARACTERS = 1_000_000;

interface Entry {
  key: string;
  size: number;
  time: number;
  /** It is won or has no moves, so nobody's work is in it. */
  spare: boolean;
}

/** Found by pattern, which spares parsing every save on the site. */
export function savedAtOf(text: string | null): number {
  return Number(text?.match(/"savedAt":(\d+)/)?.[1] ?? 0);
}

/** Every save on the site and all that was set aside, the most worth keeping first. */
function entriesOf(documents: Documents): Entry[] {
  return [CURRENT, UNFINISHED, SET_ASIDE]
    .flatMap((start) => documents.keys(start))
    .map((key) => {
      const text = documents.text(key) ?? '';
      const setAside = key.startsWith(SET_ASIDE);
      return {
        key,
        size: key.length + text.length,
        time: setAside ? parseInt(key.slice(SET_ASIDE.length)) : savedAtOf(text),
        spare: !setAside && /"won":true|"moves":\[\],"undone":\[\]/.test(text),
      };
    })
    .sort((a, b) => Number(a.spare) - Number(b.spare) || b.time - a.time);
}

/** Drops the saves least worth keeping until one more fits the bounds. */
export function makeRoomForSave(documents: Documents): void {
  let count = 1;
  let characters = 0;
  for (const { key, size } of entriesOf(documents)) {
    if (count < MAX_SAVES && characters + size <= MAX_SAVED_CHARACTERS) {
      count++;
      characters += size;
    } else {
      documents.discard(key);
    }
  }
}

/** When storage is full, games that are over give way to the one that is being played. */
export function dropSpareSaves(documents: Documents, keep: string): void {
  for (const { key, spare } of entriesOf(documents)) {
    if (spare && key !== keep) documents.discard(key);
  }
}
