import { escapeHtml } from './escape.js';

/** The address of embed.html in a folder. A parameter that is only switched on has an empty value. */
export function frameAddress(folder: string, parameters: Record<string, string>): string {
  const written = Object.entries(parameters).map(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : name,
  );
  return `${folder}embed.html?${written.join('&')}`;
}

export interface Frame {
  address: string;
  title: string;
  /** The CSS declarations that size the frame. */
  size: string;
  /** The height in pixels, for a site that strips `style` as well as scripts. */
  plainHeight: number;
  /** A frame on another site needs the page's address to share links to it. */
  sharesLinks?: boolean;
}

/** The HTML of a frame, for a site that strips scripts. */
export function frameOf({ address, title, size, plainHeight, sharesLinks }: Frame): string {
  const referrer = sharesLinks ? ' referrerpolicy="no-referrer-when-downgrade"' : '';
  // A frame whose colour scheme differs from its page's gets a solid background.
  return [
    `<iframe src="${escapeHtml(address)}"`,
    `  title="${escapeHtml(title)}" width="100%" height="${plainHeight}"`,
    `  allow="fullscreen; web-share; clipboard-write"${referrer}`,
    `  style="display: block; ${size}; border: 0; color-scheme: light"></iframe>`,
  ].join('\n');
}
