import { COLOR_NAMES, type Artwork } from './colors.js';
import type { Fields } from './fields.js';

/** A design in the making, as it is kept between visits. */
export interface Draft {
  fields: Fields;
  artwork: Artwork;
}

const KEY = 'solitaire-studio:draft';

/** The visitor's last design, or whatever part of it can still be read. */
export function loadDraft(): Draft {
  try {
    const { fields, artwork } = JSON.parse(localStorage.getItem(KEY)!) as Draft;
    const colors = COLOR_NAMES.map((name) => [name, artwork.colors[name]]).filter(([, color]) =>
      /^#[\da-f]{6}$/.test(`${color}`),
    );
    const backImage = artwork.backImage?.startsWith('data:image/') ? artwork.backImage : undefined;
    return { fields: { ...fields }, artwork: { colors: Object.fromEntries(colors), backImage } };
  } catch {
    return { fields: {}, artwork: { colors: {} } };
  }
}

/** Calls back when another tab may have changed the draft. */
export function watchDraft(changed: () => void): void {
  addEventListener('storage', ({ key, newValue }) => key === KEY && newValue && changed());
  // A page that the Back button brings back has heard nothing meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && changed());
}

/** Returns whether the browser kept it. */
export function saveDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
