import { BLACK, contrast, isDark, layOver, standingOut, toCss, WHITE } from './colors.js';
import type { Color } from './colors.js';

/** WCAG AA asks for 4.5 for text and 3 for shapes. The extra allows for rounding. */
const TEXT_CONTRAST = 4.6;
const SHAPE_CONTRAST = 3.05;
/** Colours with less contrast than this are hard to tell apart at all. */
const LEAST_CONTRAST = 1.8;
/** The most of the text's colour that a toolbar or a hovered button lays behind it. */
const DEEPEST_TINT = 0.18;
const DARK_PAGE: Color = [0.07, 0.07, 0.07, 1];

/** What the page looks like where the game is, and the colours that the host has chosen itself. */
export interface PageColors {
  text: Color;
  link: Color;
  /** Undefined where a picture or a gradient lies behind the game. */
  background?: Color;
  accent?: Color;
  panel?: Color;
  panelText?: Color;
}

function readable(text: Color, background: Color): Color {
  let ink = layOver(background, text);
  // A stronger ink deepens the tint, and so may need to be stronger again.
  for (let round = 0; round < 3; round++) {
    const tinted = layOver(background, ink, DEEPEST_TINT);
    if (isDark(tinted) !== isDark(background)) return isDark(background) ? WHITE : BLACK;
    ink = standingOut(ink, tinted, TEXT_CONTRAST);
  }
  return ink;
}

/** The custom properties that the `blend` theme is made from. */
export function paletteFor(page: PageColors): Record<string, string> {
  // A page's text can be read, so a background that would hide it is not the one that is seen.
  const isSeen = page.background && contrast(page.text, page.background) >= LEAST_CONTRAST;
  const background = isSeen ? page.background! : isDark(page.text) ? WHITE : DARK_PAGE;
  const raised = isDark(background) ? layOver(background, WHITE, 0.06) : background;
  const ownPanel = page.panelText ? standingOut(raised, page.panelText, 7) : raised;
  const panel = page.panel ? layOver(background, page.panel) : ownPanel;
  const accent = page.accent ?? standingOut(layOver(background, page.link), panel, SHAPE_CONTRAST);
  const looksLikeFace = !page.accent && contrast(accent, WHITE) < LEAST_CONTRAST;
  return {
    '--page-scheme': isDark(panel) ? 'dark' : 'light',
    '--page-background': toCss(background),
    '--page-text': toCss(readable(page.text, background)),
    '--page-panel': toCss(ownPanel),
    '--page-panel-text': toCss(readable(page.text, panel)),
    '--page-accent': toCss(accent),
    '--page-accent-text': toCss(isDark(accent) ? WHITE : BLACK),
    '--page-back': toCss(looksLikeFace ? standingOut(accent, WHITE, 6) : accent),
  };
}
