import { expect } from 'chai';
import { requireRuleset } from '../../src/games/catalog.js';
import { listedSeeds } from '../../src/games/seed-lists.js';
import { listedSeedsOfTier } from '../../src/solvers/coach/index.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit } from '../support/visit.js';

const variant = 'forty-thieves';
const ruleset = requireRuleset(variant);

/** The deal on the table, and those that follow it. The page is loaded again for each. */
async function ask(storage: MemoryStorage, defaults: object, count: number) {
  const seeds: string[] = [];
  while (seeds.length < count) {
    const visit = await new Visit({ variant, storage, defaults }).dealt();
    seeds.push(visit.game.seed!);
    visit.newGame();
    await visit.dealt();
  }
  return seeds;
}

describe('deals from a list', () => {
  it('use up a tier before any comes again, and then the oldest comes first', async () => {
    const easy = listedSeedsOfTier(ruleset, 'easy');
    const seeds = await ask(new MemoryStorage(), { difficulty: 'easy' }, easy.length + 2);
    expect(seeds.slice(0, easy.length)).to.have.members(easy);
    expect(seeds.slice(-2)).to.eql(seeds.slice(0, 2));
  });

  it('do not come again when the player asks for another kind', async () => {
    const storage = new MemoryStorage();
    const hard = await ask(storage, { difficulty: 'hard' }, 20);
    const others = await ask(storage, { winnable: true }, listedSeeds(ruleset).length - 20);
    expect(new Set([...hard, ...others]).size).to.equal(listedSeeds(ruleset).length);
  });

  it('count the page’s own deal once it is played, and store nothing until then', async () => {
    const storage = new MemoryStorage();
    const visit = await new Visit({ variant, storage, defaults: { difficulty: 'easy' } }).dealt();
    expect(storage.keys()).to.eql([]);
    visit.turn();
    expect(storage.keys()).to.include(`solitaire-game:dealt:${variant}`);
  });
});
