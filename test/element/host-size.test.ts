import { expect } from '@open-wc/testing';
import { servePage } from '../support/host-pages.js';
import { Frame, SCRIPT } from './support/frame.js';
import { tag } from './support/page.js';
import { part } from './support/parts.js';
import { boxOf } from './support/table.js';

const WIDTH = 300;
const NATURAL = 1.6 * WIDTH;

const heights: [css: string, height: number][] = [
  ['', NATURAL],
  ['solitaire-game { height: 400px }', 400],
  ['solitaire-game { height: 900px }', 900],
  ['solitaire-game { max-height: 400px }', 400],
  ['solitaire-game { min-height: 520px }', 520],
  ['solitaire-game { height: 900px; max-height: 400px }', 400],
  ['solitaire-game { aspect-ratio: 1 / 2 }', 600],
  ['solitaire-game { aspect-ratio: 3 / 4; min-height: 0 }', 400],
  ['solitaire-game { display: block; height: 400px }', 400],
  ['main { height: 900px }', NATURAL],
  ['main { height: 800px } solitaire-game { height: 50% }', 400],
  ['main { height: 900px; display: flex }', 900],
  ['main { height: 900px; display: grid }', 900],
  ['main { height: 900px; display: flex; flex-flow: column } solitaire-game { flex: 1 }', 900],
];

// With no doctype, a percentage height looks past its parent, as far as the window.
const doctypes = { 'with a doctype': '<!doctype html>', 'with no doctype': '' };

for (const [kind, doctype] of Object.entries(doctypes)) {
  describe(`on a page ${kind}, the board fills the element`, () => {
    for (const [css, height] of heights) {
      it(`at ${height} px under ${css || 'no CSS'}`, async () => {
        const style = `<style>main { width: ${WIDTH}px } ${css}</style>`;
        const page = await servePage(`${doctype}${style}${SCRIPT}<main>${tag()}</main>`);
        const { game } = await Frame.at(page);
        expect(game.ownerDocument.compatMode).to.equal(doctype ? 'CSS1Compat' : 'BackCompat');
        for (const box of [boxOf(game), boxOf(part(game, 'board'))]) {
          expect([box.width, box.height]).to.eql([WIDTH, height]);
        }
      });
    }
  });
}

describe('the board is as wide as the element', () => {
  const rules = [
    '* { align-items: center; justify-content: center }',
    '* { flex-flow: row wrap }',
    'solitaire-game::before { content: "Patience"; display: block }',
  ];
  for (const css of rules) {
    it(`under ${css}`, async () => {
      const style = `<style>solitaire-game { width: 780px } ${css}</style>`;
      const { game } = await Frame.open(style + SCRIPT + tag());
      expect(boxOf(part(game, 'board')).width).to.equal(780);
    });
  }
});
