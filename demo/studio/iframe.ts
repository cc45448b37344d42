import { pageColorsOf, type Design } from './design.js';
import { escapeHtml } from './escape.js';

/** embed.html takes the attributes and the custom properties as parameters, but no picture. */
function addressOf(design: Design): string {
  const { attributes, plainProperties, folder } = design;
  // Inside a frame, Blend cannot see the page's text colour.
  const inherited = attributes.theme === 'blend' ? { text: pageColorsOf(design).text } : {};
  const parameters = Object.entries({ ...attributes, ...inherited, ...plainProperties }).map(
    ([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name),
  );
  return `${folder}embed.html?${parameters.join('&')}`;
}

/** The HTML that frames a design, for a site that strips scripts. */
export function iframeOf(design: Design, title: string): string {
  // A frame on another site needs the page's address to share links to it.
  const referrer =
    'deal-links' in design.attributes ? ' referrerpolicy="no-referrer-when-downgrade"' : '';
  // The size is there twice, since such a site may strip `style` too. A frame whose colour
  // scheme differs from its page's gets a solid background.
  return [
    `<iframe src="${escapeHtml(addressOf(design))}"`,
    `  title="${escapeHtml(title)}" width="100%" height="620"`,
    `  allow="fullscreen; web-share; clipboard-write"${referrer}`,
    `  style="display: block; height: ${design.height}; border: 0; color-scheme: light"></iframe>`,
  ].join('\n');
}
