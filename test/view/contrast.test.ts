import { expect } from '@open-wc/testing';
import { wcagContrast } from 'culori';
import { mountIn, settle, tag, type Game } from '../element/support/page.js';
import { part, textOf } from '../element/support/parts.js';
import { everyState } from '../element/support/states.js';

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

const faint = (game: Game) => ratios(game).filter(({ ratio }) => ratio < AA_TEXT);

describe('contrast', () => {
  const light = 'background:#fff;color:#222';
  const dark = 'background:#121212;color:#e6e6e6;color-scheme:dark';
  const cases = [
    ['felt', 'light', light],
    ['paper', 'dark', dark],
    ['midnight', 'light', light],
    ['blend', 'light', light],
    ['blend', 'dark', dark],
  ];
  for (const [theme, page, style] of cases) {
    it(`meets AA in ${theme} on a ${page} page, with two colours of suit or four`, async () => {
      const game = await mountIn(
        `<div style="${style}">${tag(`theme="${theme}" games="all"`)}</div>`,
      );
      game.fourColor = true;
      await settle(game);
      expect(faint(game), 'four colours').to.eql([]);
      game.fourColor = false;
      for await (const state of everyState(game)) {
        expect(ratios(game).length, state).to.be.above(0);
        expect(faint(game), state).to.eql([]);
      }
    });
  }

  it('meets AA with four colours on a host’s own dark cards', async () => {
    const colours = '--solitaire-card-face:#222;--solitaire-black:#eee;--solitaire-red:#f99';
    const game = await mountIn(tag(`four-color variant="freecell" style="${colours}"`));
    expect(faint(game)).to.eql([]);
  });

  it('is found wanting when a host spoils it', async () => {
    const game = await mountIn(tag('style="--solitaire-text:#3a8"'));
    expect(faint(game).map(({ what }) => what)).to.include(
      `clock "${textOf(part(game, 'clock'))}"`,
    );
  });
});
