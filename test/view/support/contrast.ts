import { wcagContrast } from 'culori';
import type { Game } from '../../element/support/page.js';
import { textOf } from '../../element/support/parts.js';

// Axe gives up on text over a gradient or among overlapping cards, so this works the ratios out.

const AA_TEXT = 4.5;
const COLOUR = /(?:rgba?|color|oklab|oklch)\([^()]*\)/g;
const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
const painted = new Map<string, string>();

/** The opaque colour that results from painting one colour over another. */
function paint(under: string, over: string, opacity = 1) {
  const key = [under, over, opacity].join();
  if (!painted.has(key)) {
    for (const [fillStyle, globalAlpha] of [
      [under, 1],
      [over, opacity],
    ]) {
      Object.assign(canvas, { fillStyle, globalAlpha }).fillRect(0, 0, 1, 1);
    }
    painted.set(key, `rgb(${canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)})`);
  }
  return painted.get(key)!;
}

/** Every colour that may lie behind a node's text: one for each stop of each gradient. */
function backdrops(node: Element | undefined): string[] {
  if (!node) return ['#fff'];
  const { backgroundColor, backgroundImage } = getComputedStyle(node);
  const stops = backgroundImage.match(COLOUR) ?? ['transparent'];
  const behind = backdrops(node.parentElement ?? (node.parentNode as ShadowRoot).host);
  return [
    ...new Set(
      behind.flatMap((under) => stops.map((stop) => paint(paint(under, backgroundColor), stop))),
    ),
  ];
}

function opacityOf(node: Element | null): number {
  return node ? Number(getComputedStyle(node).opacity) * opacityOf(node.parentElement) : 1;
}

/** The worst ratio of each piece of text and each icon that is shown and in use. */
function ratios(game: Game) {
  const hasText = (node: Element) =>
    [...node.childNodes].some((child) => child instanceof Text && textOf(child));
  return [...game.shadowRoot!.querySelectorAll('*')]
    .filter((node) => hasText(node) || node.matches('input, [part~=icon]'))
    .filter((node) => node.getBoundingClientRect().width > 1 && !node.closest('[aria-disabled]'))
    .map((node) => {
      const { color } = getComputedStyle(node);
      const each = backdrops(node).map((under) =>
        wcagContrast(under, paint(under, color, opacityOf(node))),
      );
      return {
        what: `${node.closest('[part]')!.part} "${textOf(node)}"`,
        ratio: Math.min(...each),
      };
    });
}

/** The text and icons that fall short of AA. */
export function faint(game: Game) {
  const all = ratios(game);
  if (!all.length) throw new Error('There is no text to measure.');
  return all.filter(({ ratio }) => ratio < AA_TEXT);
}

/** Each theme, on the pages where its colours differ or could leak in. */
export const LOOKS = [
  ['felt', 'light'],
  ['paper', 'dark'],
  ['midnight', 'light'],
  ['blend', 'light'],
  ['blend', 'dark'],
];

const PAGE_STYLES: Record<string, string> = {
  light: 'background:#fff;color:#222',
  dark: 'background:#121212;color:#e6e6e6;color-scheme:dark',
};

export const onPage = (page: string, markup: string) =>
  `<div style="${PAGE_STYLES[page]}">${markup}</div>`;
