import { expect } from '@open-wc/testing';
import { legalMoves, replay } from '../../src/engine.js';
import { mount, settle, type Game } from '../element/support/page.js';
import { parts, togglePreference } from '../element/support/parts.js';
import { seededRandom } from '../support/random-play.js';
import { sampleOf } from '../support/scale.js';

const DRAWN_WITH = ['id', 'class', 'part', 'style', 'data-pile', 'data-index', 'aria-label'];

const drawing = (game: Game) =>
  parts(game, 'card')
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((card) => [...DRAWN_WITH.map((name) => card.getAttribute(name)), card.childElementCount]);

async function expectDrawnAsNew(game: Game) {
  const fresh = await mount();
  fresh.load(game.save());
  await Promise.all([settle(game), settle(fresh)]);
  expect(drawing(game)).to.eql(drawing(fresh)).and.have.length.of.at.least(52);
  fresh.remove();
}

describe('a table that is redrawn only where it changed matches one drawn anew', () => {
  for (const variant of sampleOf(['chinaman', 'threes-company', 'thumb-and-pouch'])) {
    it(`through moves, redeals and undos of ${variant}`, async () => {
      const below = seededRandom(7);
      const game = await mount(`variant="${variant}" seed="redraw"`);
      for (let step = 1; step <= 160; step++) {
        const moves = legalMoves(replay(game.save()));
        const turn = moves.find(({ from, to }) => [from, to].includes('stock'));
        const move = (below(5) && turn) || moves[below(moves.length)];
        if (move && below(10)) game.move(move);
        else game.undo();
        // Some draws take in several changes at once.
        if (below(3)) await settle(game);
        if (step % 20 === 0) await expectDrawnAsNew(game);
      }
    });
  }

  it('when the stock changes sides, or holds a new deal', async () => {
    const game = await mount('seed="redraw"');
    await togglePreference(game, 'Left-handed layout');
    await expectDrawnAsNew(game);
    game.newGame('another');
    await expectDrawnAsNew(game);
  });
});
