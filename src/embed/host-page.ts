// What a frame can learn about the page around it.

import { LINK_PARAMETER, REPLAY_PARAMETER } from '../games/read-code.js';
import { publicAddress } from '../host/page-services.js';

/** The most that a browser's own bars take of its window. */
const BROWSER_BARS_PX = 140;
const MARGIN_PX = 16;
const LEAST_HEIGHT_PX = 320;

/** Null for a page on another origin. */
const page = frameElement?.ownerDocument;

/** The page's whole address. Another origin gives only its root, unless its `referrerpolicy` allows more. */
export const hostAddress: URL | undefined = [page?.URL ?? document.referrer]
  .filter((address) => parent !== window && /^https?:/.test(address))
  .map((address) => new URL(address))[0];

/** Where links should lead. Undefined where a link to the page could not hand its deal to the frame. */
export function hostLinkAddress(): string | undefined {
  if (!hostAddress) return undefined;
  if (page) return publicAddress(page);
  const { origin, pathname, searchParams } = hostAddress;
  const hasQuery = [...searchParams.keys()].some(
    (name) => ![LINK_PARAMETER, REPLAY_PARAMETER].includes(name),
  );
  // The query is never passed on, and here it may be all that names the post.
  const mayNeedQuery = hasQuery && /(\/|\.(php|aspx?|jsp|cgi))$/i.test(pathname);
  return pathname === '/' || mayNeedQuery ? undefined : origin + pathname;
}

/** The tallest that the frame can be, and still be seen whole. */
export function tallestFrame(): number {
  const room = page ? parent.innerHeight - MARGIN_PX : outerHeight - BROWSER_BARS_PX;
  return Math.max(room, LEAST_HEIGHT_PX);
}
