import type { Design } from './design.js';

/** For each way of taking a design but the snippet, what it cannot carry from the preview. */
export function limitsOf(design: Design): Record<'one-page' | 'iframe' | 'shortcode', string> {
  const { attributes, hasPicture, hasNamedFont, onDarkPage } = design;
  const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(' ');
  const font = hasNamedFont && 'Your font shows only for readers who have it installed.';
  return {
    'one-page': sentences(
      font,
      'deal-links' in attributes && 'Links to deals work once the page is on a site.',
    ),
    iframe: sentences(
      font,
      hasPicture && 'An iframe cannot carry the picture for the card back.',
      attributes.theme === 'blend' &&
        `Blend cannot see your page from a frame, so this suits a ${onDarkPage ? 'dark' : 'light'} page, as previewed.`,
    ),
    shortcode: sentences(hasPicture && 'A shortcode cannot carry the picture for the card back.'),
  };
}
