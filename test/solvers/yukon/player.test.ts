import { expect } from 'chai';
import { applyMove, deal, isWon, type Position } from '../../../src/engine.js';
import { dealSeed } from '../../../src/engine/deal.js';
import { plainPlayer } from '../../../src/solvers/coach/plain-player.js';
import { lineToNewCard, playUntil, type Player } from '../../../src/solvers/coach/player.js';
import { countUnseen, reshuffled } from '../../../src/solvers/coach/unseen.js';
import { yukonPlayer } from '../../../src/solvers/coach/yukon-player.js';
import { finish } from '../run.js';
import { YUKON_GAMES } from './games.js';

const WHIM = 27;

function winsOf(player: Player, deals: Position[]) {
  return deals.filter((position) => {
    const { moves } = finish(playUntil(position, player, -1));
    return isWon(moves.reduce(applyMove, position));
  }).length;
}

describe('the Yukon player', () => {
  for (const ruleset of YUKON_GAMES) {
    it(`makes legal moves in ${ruleset.id}, and no unseen card sways them`, () => {
      let lines = 0;
      for (const [seed, whim] of [0, WHIM, 0, WHIM].entries()) {
        const lineAt = (position: Position) => finish(lineToNewCard(position, yukonPlayer(whim)));
        for (let position = dealSeed(ruleset, seed); countUnseen(position); lines++) {
          const moves = lineAt(position);
          expect(lineAt(reshuffled(position, `${lines}`))).to.eql(moves);
          if (!moves.length) break;
          const beforeLast = moves.slice(0, -1).reduce(applyMove, position);
          expect(countUnseen(beforeLast)).to.equal(countUnseen(position));
          position = applyMove(beforeLast, moves.at(-1)!);
        }
      }
      expect(lines).to.be.above(10);
    });
  }

  it('wins more deals than a casual player or the plain one', () => {
    const deals = Array.from({ length: 40 }, (_, seed) => deal('yukon', seed));
    const won = winsOf(yukonPlayer(), deals);
    expect(won).to.be.above(winsOf(yukonPlayer(WHIM), deals));
    expect(won).to.be.above(winsOf(plainPlayer(), deals));
  });
});
