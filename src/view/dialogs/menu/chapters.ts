import { html, nothing } from 'lit';
import { icon } from '../../controls/icons.js';
import { text } from '../../text/text.js';
import type { Content } from '../content.js';
import { MENU_ICONS } from './icons.js';
import type { MenuModel } from './state.js';

/** A stretch of the menu. Its name is also that of its icon. */
type Chapter = [name: 'game' | 'statistics' | 'options' | 'share', sections: unknown[]];

/** A chapter counts as the one in view once its start is this near the top. */
const NEAR_TOP_PX = 48;

const chaptersIn = (node: Element): HTMLElement[] => [
  ...node.closest('dialog')!.querySelectorAll<HTMLElement>('.chapter'),
];

/** The menu is one list, which a player can scroll through or jump about in. */
export function withIndex({ words, menu }: MenuModel, all: Chapter[]): Omit<Content, 'title'> {
  const chapters = all.filter(([, sections]) => sections.some((section) => section !== nothing));
  const current = menu.state.chapter ?? 0;
  const jump = ({ currentTarget }: Event, index: number): void => {
    const chapter = chaptersIn(currentTarget as Element)[index];
    // scrollIntoView() would move the host's page too.
    chapter.parentElement!.scrollTop = chapter.offsetTop;
    chapter.focus({ preventScroll: true });
  };
  return {
    index: html`<div class="menu-index">
      ${chapters.map(
        ([name], index) =>
          html`<button
            type="button"
            part="button"
            aria-current=${index === current}
            @click=${(event: Event) => jump(event, index)}
          >
            ${icon(MENU_ICONS[name])}${text(words.say(name))}
          </button>`,
      )}
    </div>`,
    body: html`${chapters.map(
      ([name, sections]) =>
        html`<div class="chapter stack" role="group" aria-label=${words.say(name)} tabindex="-1">
          ${sections}
        </div>`,
    )}`,
    scrolled({ target }) {
      const body = target as Element;
      const begun = chaptersIn(body).filter(
        ({ offsetTop }) => offsetTop <= body.scrollTop + NEAR_TOP_PX,
      );
      const chapter = Math.max(begun.length - 1, 0);
      if (chapter !== current) menu.set({ chapter });
    },
  };
}
