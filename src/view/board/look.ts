import type { BoardModel } from '../model.js';
import type { Theme } from './theme-names.js';

/** The player's choice of theme, as long as the host offers it, and otherwise the host's own. */
export function themeOf({ appearance, snapshot }: BoardModel): Theme {
  return (
    appearance.themes.find((theme) => theme === snapshot.preferences.theme) ?? appearance.theme
  );
}
