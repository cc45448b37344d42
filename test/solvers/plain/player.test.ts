import { expect } from 'chai';
import { dealSeed } from '../../../src/engine/deal.js';
import { applyMove } from '../../../src/engine/moves.js';
import { countCards, isWon } from '../../../src/engine/position.js';
import { requireRuleset } from '../../../src/games/catalog.js';
import { advise, rate } from '../../../src/solver.js';
import { findOdds } from '../../../src/solvers/coach/index.js';
import { TIERS } from '../../../src/solvers/coach/types.js';
import { countUnseen, reshuffled } from '../../../src/solvers/coach/unseen.js';
import { decide } from '../../../src/solvers/decide.js';
import { arrange } from '../../support/arrange.js';
import { adviceAt, followAdvice } from '../coach/follow.js';
import { finish, wins } from '../run.js';
import {
  bakersGame,
  cramped,
  endgameOf,
  klondike,
  threeTwoOne,
  under,
  yukon,
} from './trial-games.js';

describe('the plain player', () => {
  const spider = { ...requireRuleset('spider-one-suit') };

  for (const ruleset of [yukon, threeTwoOne, spider]) {
    it(`shows a card with the last move of each line of ${ruleset.id}, and does not peek`, () => {
      let position = dealSeed(ruleset, 0);
      for (let line = 0; line < 10; line++) {
        const advice = adviceAt(position);
        expect(adviceAt(reshuffled(position, `${line}`))).to.eql(advice);
        const unseen = countUnseen(position);
        const last = advice.pop()!;
        position = advice.reduce(applyMove, position);
        expect(countUnseen(position)).to.equal(unseen);
        position = applyMove(position, last);
        expect(countUnseen(position)).to.be.below(unseen);
      }
    });
  }

  it('wins a deal of Yukon blind', () => {
    expect(followAdvice(dealSeed(yukon, 0)).outcome).to.equal('won');
  });

  it('advises a whole win in Baker’s Game', async () => {
    const position = dealSeed(bakersGame, 1);
    expect(wins(position, (await advise(position)).moves)).to.equal(true);
  });

  it('plays a card before it turns the stock', () => {
    const position = under({ ...klondike }, arrange('klondike', { waste: 'AH' }));
    expect(adviceAt(position)[0].to).to.match(/^foundation/);
  });

  it('advises a win that leaves cards unseen', () => {
    const oneCardWins = { ...klondike, isWon: (table) => countCards(table, 'foundation') > 0 };
    const position = under(oneCardWins, arrange('klondike', { waste: 'AH' }));
    expect(isWon(adviceAt(position).reduce(applyMove, position))).to.equal(true);
    const { wins, games } = finish(findOdds(position));
    expect(wins).to.equal(games);
  });

  it('gives a tier to just the endgames that can be won', async () => {
    const ratings: string[] = [];
    for (let seed = 0; seed < 20; seed++) {
      const position = endgameOf(cramped(bakersGame), seed);
      const { verdict } = finish(decide(position));
      ratings.push(await rate(position));
      expect(ratings[seed]).to.be.oneOf(verdict === 'winnable' ? TIERS : ['unwinnable']);
    }
    expect(ratings).to.include.members(['easy', 'unwinnable']);
  });

  it('rates a whole deal of Yukon', async () => {
    expect(await rate(dealSeed(yukon, 0))).to.be.oneOf(TIERS);
  });
});
