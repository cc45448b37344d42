import { unsafeCSS, type CSSResult } from 'lit';

// Styles for one shape of board. One that is neither upright nor sideways has the desktop arrangement.

function when(query: string): (rules: CSSResult) => CSSResult {
  return (rules) => unsafeCSS(`@container board ${query}{${rules}}`);
}

/** A phone held upright, or any box that is as tall for its width. */
export const whenUpright = when('(aspect-ratio <= 3/4)');
/** A phone on its side: so short that the columns need all of its height. */
export const whenSideways = when(
  '(aspect-ratio >= 4/3) and (height <= 500px) and (width >= 480px)',
);
/** A desktop arrangement with room for the tools and the status in one bar. */
export const whenWide = when('(aspect-ratio > 3/4) and (height > 500px) and (width >= 760px)');
