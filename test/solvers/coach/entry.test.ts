import { expect } from 'chai';
import { deal, defineVariant, type Position } from '../../../src/engine.js';
import { requireRuleset } from '../../../src/games/catalog.js';
import { listedSeeds } from '../../../src/games/seed-lists.js';
import { advise, rate } from '../../../src/solver.js';
import {
  countUnseen,
  findOdds,
  listedSeedsOfTier,
  rateDeal,
  seedOfTier,
} from '../../../src/solvers/coach/index.js';
import { LISTED_TIERS } from '../../../src/solvers/coach/listed-tiers.js';
import { casualResults, tierOf } from '../../../src/solvers/coach/rating.js';
import { TIERS } from '../../../src/solvers/coach/types.js';
import { decide } from '../../../src/solvers/decide.js';
import { arrange, move } from '../../support/arrange.js';
import { ALL_GAMES } from '../../support/random-play.js';
import { rulesFor } from '../../support/rules.js';
import { scaled } from '../../support/scale.js';
import { finish, wins } from '../run.js';
import { followAdvice } from './follow.js';

const deadEnd = () =>
  arrange('klondike', { columns: ['2C', '2D', '2H', '2S', '4C', '4D', '4H'], rest: 'hidden' });

function seedsFrom(prefix: string) {
  let drawn = 0;
  return () => prefix + drawn++;
}

describe('advise', () => {
  it('stops at the move that shows a card', async () => {
    const position = arrange('klondike', { columns: ['5C | 8S', '9H'] });
    expect(await advise(position)).to.deep.equal({ moves: [move('t0>t1')] });
  });

  it('plays to the win when every card is seen', async () => {
    const position = deal('freecell', 1);
    expect(wins(position, (await advise(position)).moves)).to.equal(true);
  });

  it('has no moves for a dead end, or for a game that is won', async () => {
    expect(await advise(deadEnd())).to.deep.equal({ moves: [] });
    expect(await advise(arrange('spider', { rest: 'home' }))).to.deep.equal({ moves: [] });
  });

  it('uses a stock that has been through once, and no other', async () => {
    const sketch = { columns: ['5C | 8S', 'TC'], stock: '9H 2D' };
    const lineWith = async (redealsUsed: number) =>
      (await advise(arrange('klondike', { ...sketch, redealsUsed }))).moves;
    expect(await lineWith(0)).to.deep.equal([move('s>w')]);
    expect((await lineWith(1)).at(-1)!.from).to.equal('tableau-0');
  });
});

describe('advise and rate', () => {
  it('reject anything but a position, by name', async () => {
    for (const [name, call] of Object.entries({ advise, rate })) {
      const error = await call({} as Position).catch((error: Error) => error.message);
      expect(error).to.equal(`${name} needs a Position from deal or fromLayout, not an object.`);
    }
  });
});

describe('the odds', () => {
  it('are 0 at a dead end and 1 where every card is seen and the game can be won', () => {
    expect(finish(findOdds(deadEnd()))).to.eql({ wins: 0, games: 50, isExact: false });
    expect(finish(findOdds(deal('freecell', 1)))).to.eql({ wins: 1, games: 1, isExact: true });
  });

  it('are worked out where one of two hidden cards wins', () => {
    defineVariant('one-column', { ...rulesFor('thumb-and-pouch'), columns: [3] });
    const position = arrange('one-column', { columns: ['KS QS | JS'], rest: 'home' });
    expect(finish(findOdds(position))).to.eql({ wins: 1, games: 2, isExact: true });
  });

  it('agree with the solver once a single card is unseen', () => {
    const { asked } = followAdvice(deal('deuces', 7));
    const { position } = asked.findLast(({ position }) => countUnseen(position) === 1)!;
    expect(finish(decide(position)).verdict).to.equal('winnable');
    expect(finish(findOdds(position))).to.eql({ wins: 1, games: 1, isExact: true });
  });
});

describe('difficulty', () => {
  it('calls a lost position unwinnable', async () => {
    expect(await rate(deadEnd())).to.equal('unwinnable');
  });

  ALL_GAMES.forEach((game, index) => {
    const tier = TIERS[index % TIERS.length];
    it(`finds a winnable deal of ${game} that is rated ${tier}`, () => {
      const ruleset = requireRuleset(game);
      const seed =
        listedSeedsOfTier(ruleset, tier)[0] ?? finish(seedOfTier(ruleset, tier, seedsFrom(tier)))!;
      expect(finish(rateDeal(deal(game, seed)))).to.equal(tier);
      if (index < 4) expect(finish(decide(deal(game, seed))).verdict).to.equal('winnable');
    });
  });

  for (const game of Object.keys(LISTED_TIERS)) {
    it(`has the tier of each listed seed of ${game} as it is rated today`, () => {
      const ruleset = requireRuleset(game);
      expect(LISTED_TIERS[game]).to.have.length(listedSeeds(ruleset).length);
      for (const tier of TIERS) {
        for (const seed of listedSeedsOfTier(ruleset, tier).slice(0, scaled(40))) {
          expect(tierOf(ruleset, finish(casualResults(deal(game, seed)))), seed).to.equal(tier);
        }
      }
    });
  }

  it('gives up on a game that has no deal of the tier', () => {
    defineVariant('never-easy', { ...rulesFor('thumb-and-pouch'), columns: [52] });
    const search = seedOfTier(requireRuleset('never-easy'), 'easy', seedsFrom('x'));
    expect(finish(search)).to.equal(undefined);
  });
});
