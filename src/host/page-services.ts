import { allRulesets } from '../games/catalog.js';
import { dealCode, dealLink, readDeal } from '../games/deal-code.js';
import type { PageServices } from '../view/model.js';
import { isOn } from './flags.js';
import type { Properties } from './options.js';

export function isFullScreen(element: Element): boolean {
  return (element.getRootNode() as Document | ShadowRoot).fullscreenElement === element;
}

export function pageServices(
  host: HTMLElement & Properties,
  exportData: () => unknown,
): PageServices {
  const page = host.ownerDocument;
  const toggleFullScreen = (): void => {
    // A browser may still refuse, and then the game stays as it is.
    (isFullScreen(host) ? page.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  };
  return {
    toggleFullScreen: page.fullscreenEnabled ? toggleFullScreen : undefined,
    addressOf: (variant, seed) =>
      isOn(host.dealLinks) ? dealLink(location.href, variant, seed) : dealCode(variant, seed),
    readDeal(pasted) {
      try {
        return readDeal(pasted);
      } catch {
        return undefined;
      }
    },
    exportData: isOn(host.noStorage) ? undefined : exportData,
    knownGames: allRulesets,
  };
}
