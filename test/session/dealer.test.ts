import { expect } from 'chai';
import { deal, defineVariant, toLayout } from '../../src/engine.js';
import { rulesFor } from '../support/rules.js';
import { rate, solve } from '../../src/solver.js';
import { moveCountOf } from '../../src/storage/saved-game.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit } from '../support/visit.js';

const klondikeRules = rulesFor('klondike');

describe('the attributes', () => {
  it('start the deal that they name', () => {
    const visit = new Visit({ variant: 'Thumb & Pouch', seed: 'a' });
    expect(visit.layout).to.eql(toLayout(deal('thumb-and-pouch', 'a')));
    visit.ask({ seed: 'b' });
    expect(visit.layout).to.eql(toLayout(deal('thumb-and-pouch', 'b')));
    visit.ask({ variant: 'deuces' });
    expect(visit.layout).to.eql(toLayout(deal('deuces', 'b')));
  });

  it('do nothing when set to the same game in another spelling', () => {
    const visit = new Visit({ seed: '5' }).turn();
    visit.ask({ variant: 'KLONDIKE' });
    visit.ask({ daily: true });
    expect(visit.names).to.eql(['deal', 'move']);
  });

  it('give a random deal once the seed is removed', () => {
    const visit = new Visit({ seed: 'a' }).turn();
    visit.ask({ seed: '' });
    expect(visit.game.seed).to.match(/^r\d{8}$/);
  });

  it('leave the table empty for an unknown variant, and start it once it is defined', () => {
    const visit = new Visit({ variant: 'latecomer' });
    expect(visit.game).to.equal(undefined);

    defineVariant('latecomer', { ...klondikeRules, name: 'Latecomer' });
    visit.ask({});
    expect(visit.layout.variant).to.equal('latecomer');
  });

  it('return a player to the game last played, among those on offer', () => {
    const storage = new MemoryStorage();
    new Visit({ storage, variant: 'deuces' }).turn();
    expect(new Visit({ storage, games: ['deuces'] }).layout.variant).to.equal('deuces');
    expect(new Visit({ storage, games: ['chinaman'] }).layout.variant).to.equal('klondike');
  });

  it('return a player to the game that they switched to, even before a move', () => {
    const page = { storage: new MemoryStorage(), games: ['klondike', 'deuces'] };
    new Visit(page).turn().send({ type: 'switch', variant: 'deuces' });
    expect(new Visit(page).layout.variant).to.equal('deuces');
  });
});

describe('newGame', () => {
  it('deals the seed given, or else a fresh one', () => {
    const visit = new Visit({ seed: 'a' });
    visit.newGame(0);
    expect(visit.game.seed).to.equal('0');
    visit.newGame();
    expect(visit.game.seed).to.match(/^r\d{8}$/);
  });

  it('gives a random FreeCell deal a number that other programs know', async () => {
    for (const defaults of [{}, { winnable: true }, { difficulty: 'easy' as const }]) {
      const { game } = await new Visit({ variant: 'freecell', defaults }).dealt();
      expect(game.seed).to.match(/^[1-9]\d{0,6}$/);
    }
  });

  it('throws on a bad seed, and leaves the game as it was', () => {
    const visit = new Visit().turn();
    expect(() => visit.newGame({})).to.throw('A seed must be text or a number');
    expect(visit.game.moveCount).to.equal(1);
  });
});

describe('winnable deals', () => {
  it('are ones that the solver wins', async () => {
    const visit = new Visit({ variant: 'threes-company', defaults: { winnable: true } });
    // A quarter of random deals are lost, so twelve would rarely pass by luck.
    for (let count = 0; count < 12; count++) {
      await visit.dealt();
      const { verdict } = await solve(visit.game.position, { timeLimitMs: 30_000 });
      expect(verdict, visit.game.seed!).to.equal('winnable');
      visit.newGame();
    }
  });

  it('replace a random deal that is untouched, and no other', () => {
    const tick = (visit: Visit) => {
      const { seed } = visit.game;
      return visit.send({ type: 'prefer', choices: { winnable: true } }).game.seed !== seed;
    };
    const visits = [
      new Visit(),
      new Visit().newGame(),
      new Visit().turn(),
      new Visit({ seed: 'a' }),
    ];
    expect([...visits, new Visit().newGame('b')].map(tick)).to.eql([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it('are of the tier that is asked for', async () => {
    for (const difficulty of ['easy', 'medium', 'hard'] as const) {
      const visit = await new Visit({
        variant: 'thumb-and-pouch',
        defaults: { difficulty },
      }).dealt();
      expect(await rate(visit.game.position)).to.equal(difficulty);
    }
  });

  it('give way, with an error, in a game that has none', async () => {
    const hopeless = { columns: [52], faceUp: 'all', runsMove: false } as const;
    defineVariant('never-won', { ...klondikeRules, ...hopeless, name: 'Never won' });
    const visit = new Visit({ variant: 'never-won', defaults: { winnable: true } });
    await visit.dealt();
    expect(visit.heard('game-error').map(({ code }) => code)).to.eql(['no-winnable-deal']);
  });
});

describe('a page with a seed', () => {
  const at = (hour: number, minute = 0) => new Date(2026, 2, 14, hour, minute);
  let storage: MemoryStorage;
  beforeEach(() => {
    storage = new MemoryStorage();
    new Visit({ storage, seed: 'a', date: at(12) }).newGame().turn(7);
  });

  it('resumes another game that was played within the hour', () => {
    expect(new Visit({ storage, seed: 'a', date: at(12, 59) }).game.moveCount).to.equal(7);
  });

  it('opens its own deal after that, and keeps the other through play', () => {
    const visit = new Visit({ storage, seed: 'a', date: at(13, 1) });
    const { replaced } = visit.snapshot;
    expect([visit.game.seed, visit.turn().snapshot.replaced]).to.eql(['a', undefined]);
    const later = new Visit({ storage, seed: 'a', date: at(20) });
    expect(later.resume(replaced).moveCounts).to.eql([7, 1]);
  });

  it('resumes another game on offer too, but only within the hour', () => {
    const page = { storage, seed: 'a', games: ['deuces'] };
    new Visit({ ...page, variant: 'deuces', date: at(12, 30) }).turn();
    const variants = [at(13), at(14)].map((date) => new Visit({ ...page, date }).state.variant);
    expect(variants).to.eql(['deuces', 'klondike']);
  });

  it('opens at once a seed that the host has changed', () => {
    const { game, snapshot } = new Visit({ storage, seed: 'b', date: at(12, 1) });
    expect([game.seed, moveCountOf(snapshot.replaced!)]).to.eql(['b', 7]);
  });
});

describe('a game of another variant than the page’s', () => {
  const at = (hour: number) => new Date(2026, 2, 14, hour);
  const code = { type: 'open-deal', variant: 'klondike', seed: '42' } as const;

  it('resumes after a reload, with the page’s own on offer', () => {
    const page = { storage: new MemoryStorage(), variant: 'threes-company' };
    new Visit(page).turn().send(code).turn(3);
    const { state, snapshot, moveCounts } = new Visit({ ...page, date: at(20) });
    expect([state.variant, state.seed, moveCounts]).to.eql(['klondike', '42', [3, 1]]);
    expect(snapshot.offered.map(({ id }) => id)).to.eql(['threes-company']);
  });

  it('gives way, but stays listed, when the host changes its variant', () => {
    const storage = new MemoryStorage();
    new Visit({ storage, variant: 'threes-company' }).send(code).turn(3);
    const { state, moveCounts } = new Visit({ storage, variant: 'deuces' });
    expect([state.variant, moveCounts]).to.eql(['deuces', [0, 3]]);
  });

  it('resumes at a link’s address for an hour, and then the link’s deal does', () => {
    const link = { variant: 'klondike', seed: '42' };
    const page = { storage: new MemoryStorage(), at: '/?solitaire=42', link, games: ['deuces'] };
    new Visit(page).turn().send({ type: 'switch', variant: 'deuces' }).turn(2);
    expect(new Visit(page).state).to.include({ variant: 'deuces', moveCount: 2 });
    expect(new Visit({ ...page, date: at(14) }).state).to.include({ ...link, moveCount: 1 });
  });
});

describe('a deal that was chosen, and not yet moved in', () => {
  const choices: Record<string, (visit: Visit) => Visit> = {
    'a restart': (visit) => visit.turn().restart(),
    'a seed': (visit) => visit.newGame('chosen'),
    'the daily deal': (visit) => visit.send({ type: 'daily' }),
    'a copy for a friend': (visit) => visit.send({ type: 'keep' }),
  };
  for (const [name, choose] of Object.entries(choices)) {
    it(`by ${name} is still there after a reload`, () => {
      const storage = new MemoryStorage();
      const { state } = choose(new Visit({ storage }));
      const later = new Visit({ storage });
      expect(later.state).to.eql(state);
      expect(later.turn().tally.played).to.equal(name === 'a restart' ? 2 : 1);
    });
  }
});

describe('a snapshot', () => {
  it('never changes, and reading one deals nothing', () => {
    const visit = new Visit();
    const { snapshot } = visit;
    const before = toLayout(snapshot.game!.position);
    visit.turn(2).newGame();
    expect(Object.isFrozen(snapshot)).to.equal(true);
    expect([snapshot.game!.moveCount, toLayout(snapshot.game!.position)]).to.eql([0, before]);
    expect(visit.snapshot).to.equal(visit.snapshot);
  });
});
