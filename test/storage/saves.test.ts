import { expect } from 'chai';
import { BufferedStore } from '../../src/storage/key-value.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit } from '../support/visit.js';

const KEY = 'solitaire-game:games:klondike:a';
let storage: MemoryStorage;
beforeEach(() => (storage = new MemoryStorage()));

describe('a save', () => {
  it('is not written before the first move', () => {
    const visit = new Visit({ storage });
    visit.newGame();
    visit.ask({ variant: 'deuces' });
    visit.setAway(true);
    expect(storage.keys()).to.eql([]);
  });

  it('resumes the game with its undo and redo history', () => {
    const first = new Visit({ storage }).turn(3);
    first.undo();
    const second = new Visit({ storage });
    expect(second.heard('deal')[0].resumed).to.equal(true);
    expect(second.record).to.eql(first.record);
    expect([second.redo(), second.undo()]).to.eql([true, true]);
  });

  it('resumes a game that was loaded from a layout', () => {
    const { layout } = new Visit({ storage }).arrange('klondike', { columns: ['KS'] }).turn();
    expect(new Visit({ storage }).layout).to.eql(layout);
  });

  it('is shown at its own path, and listed at every other', () => {
    new Visit({ storage, at: '/left' }).turn(1);
    new Visit({ storage, at: '/right', date: new Date(2026, 2, 15) }).turn(2);
    const counts = ['/left', '/right', '/other'].map((at) => new Visit({ storage, at }).moveCounts);
    expect(counts).to.eql([
      [1, 2],
      [2, 1],
      [0, 2, 1],
    ]);
  });

  it('is found through any query, unless that address has a game of its own', () => {
    new Visit({ storage, at: '/daily?p=7' }).turn(7);
    new Visit({ storage, at: '/daily' })
      .send({ type: 'open-deal', variant: 'klondike', seed: 'a' })
      .turn(2);
    const addresses = ['/daily', '/daily?srsltid=x', '/daily?p=7'];
    expect(addresses.map((at) => new Visit({ storage, at }).game.moveCount)).to.eql([2, 2, 7]);
    new Visit({ storage, at: '/daily?fbclid=1' }).newGame().turn(3);
    expect(addresses.map((at) => new Visit({ storage, at }).game.moveCount)).to.eql([3, 3, 7]);
  });

  it('of a seed or a day resumes wherever that deal is opened', () => {
    const { seed } = new Visit({ storage, daily: true }).turn(2).game;
    const ways = [{ daily: true }, { day: '2026-03-14', daily: true }, { seed: seed! }];
    for (const [index, way] of ways.entries()) {
      expect(new Visit({ storage, at: `/${index}`, ...way }).moveCounts).to.eql([2]);
    }
    const pasted = new Visit({ storage, at: '/x' }).send({
      type: 'open-deal',
      variant: 'klondike',
      seed: seed!,
    });
    expect([pasted.moveCounts, pasted.tally.played]).to.eql([[2], 1]);
  });

  it('of another address at the path is not given up by this page’s script', () => {
    new Visit({ storage, at: '/puzzle?n=1' }).newGame(1).turn(3);
    const second = new Visit({ storage, at: '/puzzle?n=2' }).newGame(2);
    expect([second.moveCounts, second.snapshot.replaced]).to.eql([[0, 3], undefined]);
    expect(new Visit({ storage, at: '/puzzle?n=1' }).moveCounts).to.eql([3]);
  });

  it('of another address at the path does not overrule this page’s variant', () => {
    const games = ['klondike', 'freecell'];
    new Visit({ storage, games, at: '/play?game=klondike' }).turn(3);
    const { state } = new Visit({ storage, games, at: '/play?game=freecell', variant: 'freecell' });
    expect(state.variant).to.equal('freecell');
  });

  it('of a daily deal that was won elsewhere since a restart here shows that win', async () => {
    const daily = { storage, variant: 'walkover', daily: true };
    (await new Visit(daily).dealt()).turn().restart();
    (await new Visit({ ...daily, at: '/daily', date: new Date(2026, 2, 14, 13) }).dealt()).win();
    expect((await new Visit(daily).dealt()).state.status).to.equal('won');
  });

  it('is not taken from another game on the same page', () => {
    new Visit({ storage, seed: 'a', storageKey: 'left' }).turn(2);
    const otherPlaces = [{ address: '', storageKey: 'left' }];
    const right = new Visit({ storage, seed: 'a', storageKey: 'right', otherPlaces });
    expect(right.moveCounts).to.eql([0, 2]);
  });

  it('stays with its page when the host adds a storage key', () => {
    new Visit({ storage }).turn(2);
    expect(new Visit({ storage, storageKey: 'new' }).turn().moveCounts).to.eql([3]);
    expect(new Visit({ storage, storageKey: 'new', at: '/other' }).moveCounts).to.eql([3]);
    expect(new Visit({ storage, storageKey: 'second' }).moveCounts).to.eql([0, 3]);
  });

  it('comes back paused if it was left so, and only then', () => {
    new Visit({ storage }).turn().pass(2000).send({ type: 'pause', paused: true });
    const visit = new Visit({ storage }).pass(5000);
    expect(visit.state).to.include({ status: 'paused', elapsedMs: 2000 });
    visit.send({ type: 'pause', paused: false }).pass(1000).setAway(true);
    expect(new Visit({ storage }).state).to.include({ status: 'playing', elapsedMs: 3000 });
  });

  it('belongs to one variant, so switching and switching back loses nothing', () => {
    const visit = new Visit({ storage }).turn(2);
    visit.ask({ variant: 'deuces' });
    visit.turn(5).ask({ variant: 'klondike' });
    expect(visit.game.moveCount).to.equal(2);
    visit.ask({ variant: 'deuces' });
    expect(visit.game.moveCount).to.equal(5);
  });

  it('is found once the element reaches a page', () => {
    new Visit({ storage }).turn(2);
    const visit = new Visit({ storage, at: undefined });
    visit.ask({ at: '/page' });
    expect(visit.game.moveCount).to.equal(2);
  });

  it('that is not there leaves an untouched deal alone when the place changes', () => {
    const visit = new Visit({ storage, at: '/second' }).ask({ at: '/first' });
    expect(visit.names).to.eql(['deal']);
    expect(visit.turn().ask({ at: '/third' }).game.moveCount).to.equal(0);
  });

  it('does not replace a game that a script began before that', () => {
    new Visit({ storage }).turn(2);
    const visit = new Visit({ storage, at: undefined });
    visit.newGame('chosen');
    visit.ask({ at: '/page' });
    expect(visit.game.seed).to.equal('chosen');
  });

  it('never overrides a different seed, and outlasts that deal’s first move', () => {
    new Visit({ storage, seed: 'a' }).turn(2);
    const other = new Visit({ storage, seed: 'b' });
    expect([other.game.seed, other.game.moveCount]).to.eql(['b', 0]);
    expect(new Visit({ storage, seed: 'a' }).game.moveCount).to.equal(2);
    other.turn();
    expect(new Visit({ storage, seed: 'a' }).game.moveCount).to.equal(2);
    expect(new Visit({ storage, seed: 'b' }).game.moveCount).to.equal(1);
  });

  it('does not resume once the player has started a new game', () => {
    new Visit({ storage }).turn().newGame();
    expect(new Visit({ storage }).moveCounts).to.eql([0]);
  });
});

describe('an unreadable save', () => {
  const damage: [name: string, spoil: (text: string) => string, cause: string][] = [
    ['cut short', (text) => text.slice(0, -9), 'set aside'],
    ['empty', () => '', 'set aside'],
    ['not an object', () => 'null', 'It is not an object'],
    ['without its games', () => '{"version":2}', 'games is damaged'],
    ['with an illegal move', (text) => text.replace('"moves":"', '"moves":"2'), 'Move 1'],
    [
      'with more undone than made',
      (text) => text.replace('"moves"', '"undone":9,"moves"'),
      'undone',
    ],
    ['in a newer format', (text) => text.replace('"version":2', '"version":3'), 'version is 3'],
  ];
  for (const [name, spoil, cause] of damage) {
    it(`${name} is reported once and set aside, and play goes on`, () => {
      new Visit({ storage, seed: 'a' }).turn();
      const text = spoil(storage.get(KEY)!);
      storage.set(KEY, text);

      const visit = new Visit({ storage }).turn(2);
      expect(visit.heard('game-error').map(({ code }) => code)).to.eql(['unreadable-save']);
      expect(visit.heard('game-error')[0].message).to.contain(cause);
      expect(storage.keys('set-aside').map((key) => storage.get(key))).to.eql([text]);
      const later = new Visit({ storage });
      expect([later.names, later.game.moveCount]).to.eql([['deal'], 2]);
    });
  }

  it('stays where it is when there is no room to set it aside', () => {
    storage.set(KEY, 'x'.repeat(5000));
    storage.limitTo(8000);
    expect(new Visit({ storage, seed: 'a' }).turn(2).game.moveCount).to.equal(2);
    expect(storage.get(KEY)).to.have.length(5000);
  });

  it('that a newer release writes from another tab is not overwritten', async () => {
    const visit = new Visit({ storage, seed: 'a' }).turn();
    storage.set(KEY, '{"version":3}');
    visit.turn();
    expect(storage.keys('set-aside').map((key) => storage.get(key))).to.eql(['{"version":3}']);
  });
});

describe('without storage', () => {
  const deny = () => {
    throw new DOMException('The document is sandboxed.', 'SecurityError');
  };
  const hosts = {
    off: () => null,
    denied: () => ({ keys: deny, get: deny, set: deny, remove: deny }),
    full() {
      storage.limitTo(0);
      return storage;
    },
  };
  for (const [name, reach] of Object.entries(hosts)) {
    it(`when it is ${name}, everything works until the page closes`, () => {
      const visit = new Visit({ storage: reach(), variant: 'walkover' }).turn(2);
      visit.ask({ variant: 'klondike' });
      visit.ask({ variant: 'walkover' });
      expect(visit.game.moveCount).to.equal(2);
      expect(visit.win().tally).to.include({ played: 1, won: 1 });
      const codes = visit.heard('game-error').map(({ code }) => code);
      expect(codes).to.eql(name === 'full' ? ['storage-full'] : []);
      expect(visit.snapshot.storageTrouble).to.equal(name === 'off' ? undefined : name);
      expect(storage.keys()).to.eql([]);
    });
  }

  it('an element made again on the same page has every move', () => {
    const page = new BufferedStore(storage);
    const first = new Visit({ storage: page }).turn(2);
    storage.limitTo(storage.size);
    expect(first.turn(10).snapshot.storageTrouble).to.equal('full');
    expect(new Visit({ storage: page }).game.moveCount).to.equal(12);
  });

  it('a game that is over gives up its room, and one that is not keeps it', () => {
    new Visit({ storage, at: '/won', variant: 'walkover' }).win();
    new Visit({ storage, at: '/open' }).turn(3);
    storage.limitTo(storage.size);
    expect(new Visit({ storage }).turn(5).snapshot.storageTrouble).to.equal(undefined);
    expect(['/open', '/page'].map((at) => new Visit({ storage, at }).game.moveCount)).to.eql([
      3, 5,
    ]);
  });

  it('a game is not overwritten while there is no room to keep it beside the new one', () => {
    new Visit({ storage, seed: 'a' }).turn(20);
    storage.limitTo(storage.size + 300);
    new Visit({ storage, seed: 'b' }).turn();
    expect(new Visit({ storage, seed: 'a' }).game.moveCount).to.equal(20);
  });

  it('saving starts again once there is room', () => {
    storage.limitTo(0);
    const visit = new Visit({ storage }).turn();
    storage.limitTo(Infinity);
    visit.turn();
    expect(new Visit({ storage }).game.moveCount).to.equal(2);
  });
});

describe('one game in two tabs', () => {
  it('is caught up with on returning to a tab', () => {
    const first = new Visit({ storage }).turn();
    first.setAway(true);
    const second = new Visit({ storage }).turn(3);
    first.setAway(false);
    expect(first.layout).to.eql(second.layout);
    expect(first.heard('deal').at(-1)!.resumed).to.equal(true);
  });

  it('is caught up with by a tab that has made no move in the same deal', () => {
    const waiting = new Visit({ storage, seed: 'a' });
    new Visit({ storage, seed: 'a' }).turn(3);
    waiting.send({ type: 'catch-up' });
    expect(waiting.game.moveCount).to.equal(3);
    expect(waiting.turn().tally.played).to.equal(1);
  });

  it('is not dealt again when only the other tab’s clock has moved', () => {
    const first = new Visit({ storage }).turn();
    const second = new Visit({ storage });
    second.nowMs += 500;
    second.setAway(true);
    first.send({ type: 'catch-up' });
    expect([first.names, first.state.elapsedMs]).to.eql([['deal', 'move'], 500]);
  });

  it('loses no move when a closing tab writes its older copy a moment later', () => {
    for (const next of ['catch-up', 'leave']) {
      const visit = new Visit({ storage, seed: next }).turn(2);
      const before = new Map(storage.items);
      visit.turn();
      for (const [key, text] of before) storage.set(key, text);
      if (next === 'leave') visit.setAway(true);
      else visit.send({ type: 'catch-up' });
      const moveCounts = [visit, new Visit({ storage, seed: next })].map(
        ({ game }) => game.moveCount,
      );
      expect(moveCounts, next).to.eql([3, 3]);
    }
  });

  it('loses no moves when the stale tab closes or deals again', () => {
    const stale = new Visit({ storage }).turn();
    new Visit({ storage }).turn(3);
    stale.setAway(true);
    stale.newGame();
    const { moveCounts, tally } = new Visit({ storage });
    expect([moveCounts, tally.played]).to.eql([[0, 4], 1]);
  });

  it('gives way to a newer game, with its clock and what can be redone', () => {
    const first = new Visit({ storage }).turn(3).setAway(true);
    const second = new Visit({ storage }).newGame().turn(10).pass(4000);
    second.undo();
    second.setAway(true);
    expect(first.setAway(false).record).to.eql(second.record);
  });

  it('keeps both games when a tab moves before it has caught up', () => {
    const stale = new Visit({ storage }).turn(3);
    new Visit({ storage, date: new Date(2026, 0, 1) }).newGame().turn(10);
    stale.turn();
    expect(new Visit({ storage }).moveCounts).to.eql([4, 10]);
  });

  it('keeps every line when it is played on in two ways, twice over', () => {
    const start = new Visit({ storage })
      .arrange('klondike', { columns: ['AC', 'AD', 'AH', 'AS'] })
      .turn();
    const [first, second] = [new Visit({ storage }), new Visit({ storage })];
    start.play('t0>f0');
    first.play('t1>f0').turn();
    const third = new Visit({ storage });
    first.turn();
    third.play('t2>f1').turn();
    second.play('t3>f0').turn(4);
    const { moveCounts, tally } = new Visit({ storage });
    expect([moveCounts.sort(), tally.played]).to.eql([[2, 4, 5, 6], 1]);
  });

  it('stays on the table when the other tab’s page names another deal', () => {
    const first = new Visit({ storage, seed: 'a' }).turn();
    new Visit({ storage, seed: 'b' }).turn(3);
    first.setAway(false);
    expect([first.game.seed, first.game.moveCount]).to.eql(['a', 1]);
  });
});
