import { frameAddress, frameOf } from '../code/frame.js';
import { PLAIN_TABLE_HEIGHT } from '../code/height.js';
import { pageColorsOf, type Design } from './design.js';

/** embed.html takes the attributes and the custom properties as parameters, but no picture. */
export function iframeOf(design: Design, title: string): string {
  const { attributes, plainProperties, folder, height } = design;
  // Inside a frame, Blend cannot see the page's text colour.
  const inherited: Record<string, string> =
    attributes.theme === 'blend' ? { text: pageColorsOf(design).text } : {};
  return frameOf({
    address: frameAddress(folder, { ...attributes, ...inherited, ...plainProperties }),
    title,
    size: `height: ${height}`,
    plainHeight: PLAIN_TABLE_HEIGHT,
    sharesLinks: 'deal-links' in attributes,
  });
}
