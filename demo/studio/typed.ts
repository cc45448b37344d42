import { cssString } from '../code/escape.js';

/** What some typed text means, or why it cannot work. */
export interface Reading {
  value?: string;
  problem?: string;
}

const WEB_ADDRESS = /^(https?:)?\/\//i;
const GENERIC_FONT = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+)$/i;

/** Gives an address that ends in a slash, and means the same on every page of a site. */
export function readFolder(typed: string): Reading {
  // The address of a file just uploaded is often easier to copy than that of its folder.
  const folder = typed.replace(/([^/]|^)\/[^/]+\.(js|html)$/i, '$1/');
  if (!folder) return { problem: 'Name a folder. The top of your site is /.' };
  if (/\\|^(file|[a-z]):/i.test(folder)) {
    return { problem: 'Give the folder’s address on your site, such as /games/, not on a disk.' };
  }
  if (/[?#]/.test(folder)) return { problem: 'A folder’s address has no ? or # in it.' };

  const [start] = WEB_ADDRESS.exec(folder) ?? [];
  if (!start && !folder.startsWith('/')) {
    return {
      problem: `“${folder}” would mean another place on every page. Start with / for your own site, or with https:// for another.`,
    };
  }
  try {
    const { href, protocol, pathname } = new URL(folder.replace(/\/*$/, '/'), 'https://site.test');
    if (!start) return { value: pathname };
    if (folder === start) throw new TypeError('No host.');
    return { value: start === '//' ? href.slice(protocol.length) : href };
  } catch {
    return { problem: `“${folder}” is not a whole web address.` };
  }
}

/** Takes one name or a list, also as copied from a style sheet, and gives a `font-family`. */
export function readFont(typed: string): Reading {
  if (/https?:\/\/|\.(woff2?|[ot]tf)$/i.test(typed)) {
    return { problem: 'Give the font’s name, such as Lato, and not its address or file.' };
  }
  const names = typed
    .replace(/^font-family\s*:|;$/gi, '')
    .split(',')
    .map((name) => name.replace(/^[\s'"‘“]+|[\s'"’”]+$/g, ''))
    .filter(Boolean);
  if (!names.length) return { problem: 'Type a font’s name, such as Lato.' };
  if (names.some((name) => /^var\(|^inherit$/i.test(name))) {
    return {
      problem: 'Give the font’s name. To inherit your page’s font, choose the Blend theme.',
    };
  }

  if (!names.some((name) => GENERIC_FONT.test(name))) names.push('sans-serif');
  const written = names.map((name) =>
    GENERIC_FONT.test(name) ? name.toLowerCase() : cssString(name),
  );
  return { value: written.join(', ') };
}

export function readDealWord(typed: string): Reading {
  if (!typed) return { problem: 'Type a word, or each reader will get different cards.' };
  // HTML has no way to write some of these.
  if (/\p{Cc}/u.test(typed))
    return { problem: 'Take the tab or control character out of the word.' };
  return { value: typed };
}
