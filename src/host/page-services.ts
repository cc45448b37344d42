import { allRulesets } from '../games/catalog.js';
import { dealCode, dealLink } from '../games/deal-code.js';
import { readDeal } from '../games/read-deal.js';
import type { Session } from '../session/session.js';
import type { PageServices } from '../view/model.js';
import { routeIn } from './address.js';
import { isOn } from './flags.js';
import type { Properties } from './options.js';

/** A browser may ask the player first, and read the file only then. */
const DOWNLOAD_MS = 60_000;

function saveBackup(session: Session): void {
  const file = new Blob([JSON.stringify(session.exportData())], { type: 'application/json' });
  const href = URL.createObjectURL(file);
  const download = `solitaire-backup-${session.snapshot.today}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function isFullScreen(element: Element): boolean {
  return (element.getRootNode() as Document | ShadowRoot).fullscreenElement === element;
}

/** The page as anyone may be sent to it. The visitor's own query may say who they are. */
function publicAddress(page: Document): string {
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~="canonical" i]');
  const named = canonical?.getAttribute('href') && /^https?:\/\/[^#]+/.exec(canonical.href)?.[0];
  const address = named || location.href.split(/[?#]/)[0];
  return address + routeIn(location.hash).split('?')[0];
}

export function pageServices(
  host: HTMLElement & Properties,
  linkAddress: string | undefined,
  session: Session,
): PageServices {
  const page = host.ownerDocument;
  const toggleFullScreen = (): void => {
    // A browser may still refuse, and then the game stays as it is.
    (isFullScreen(host) ? page.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  };
  return {
    toggleFullScreen: page.fullscreenEnabled ? toggleFullScreen : undefined,
    addressOf(ruleset, seed) {
      if (!isOn(host.dealLinks)) return dealCode(ruleset, seed);
      const address = linkAddress ? new URL(linkAddress, page.baseURI).href : publicAddress(page);
      return dealLink(address, ruleset, seed);
    },
    readDeal,
    saveBackup: isOn(host.noStorage) ? undefined : () => saveBackup(session),
    knownGames: allRulesets,
  };
}
