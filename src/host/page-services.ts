import type { LitElement } from 'lit';
import type { Session } from '../session/session.js';
import type { PageServices } from '../view/model.js';
import { routeIn } from './address.js';
import { isOn } from './flags.js';
import type { Properties } from './options.js';
import { isFullScreen } from './page-life.js';

/** The page as anyone may be sent to it. The visitor's own query may say who they are. */
export function publicAddress(page: Document): string {
  const { href, hash } = page.location;
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~="canonical" i]');
  const named = canonical?.getAttribute('href') && /^https?:\/\/[^#]+/.exec(canonical.href)?.[0];
  const address = named || href.split(/[?#]/)[0];
  return address + routeIn(hash).split('?')[0];
}

/** What the services are made from, once there is anything that uses them. */
export interface PageSources {
  host: LitElement & Properties;
  namedAddress(): string | undefined;
  session: Session;
}

export function pageServices({ host, namedAddress, session }: PageSources): PageServices {
  const toggleFullScreen = (): void => {
    const change = isFullScreen(host)
      ? host.ownerDocument.exitFullscreen()
      : host.requestFullscreen();
    // A browser may still refuse, and then the game stays as it is.
    change.catch(() => {});
  };
  return {
    get toggleFullScreen() {
      return host.ownerDocument.fullscreenEnabled ? toggleFullScreen : undefined;
    },
    linkAddress() {
      if (!isOn(host.dealLinks)) return undefined;
      const named = namedAddress();
      return named ? new URL(named, host.baseURI).href : publicAddress(host.ownerDocument);
    },
    get exportData() {
      return isOn(host.noStorage) ? undefined : () => session.exportData();
    },
  };
}
