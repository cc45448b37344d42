import { expect } from 'chai';
import { BufferedStore } from '../../src/storage/key-value.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit } from '../support/visit.js';

const KEY = 'solitaire-game:save:klondike:page';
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

  it('belongs to one slot', () => {
    new Visit({ storage, slot: 'left' }).turn(1);
    new Visit({ storage, slot: 'right' }).turn(2);
    const counts = ['left', 'right', 'other'].map((slot) => new Visit({ storage, slot }).game);
    expect(counts.map(({ moveCount }) => moveCount)).to.eql([1, 2, 0]);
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
    const visit = new Visit({ storage, slot: undefined });
    visit.ask({ slot: 'page' });
    expect(visit.game.moveCount).to.equal(2);
  });

  it('that is not there leaves an untouched deal alone when the slot changes', () => {
    const visit = new Visit({ storage, slot: 'second' }).ask({ slot: 'first' });
    expect(visit.names).to.eql(['deal']);
    expect(visit.turn().ask({ slot: 'third' }).game.moveCount).to.equal(0);
  });

  it('does not replace a game that a script began before that', () => {
    new Visit({ storage }).turn(2);
    const visit = new Visit({ storage, slot: undefined });
    visit.newGame('chosen');
    visit.ask({ slot: 'page' });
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

  it('is dropped when the player starts a new game', () => {
    new Visit({ storage }).turn().newGame();
    expect(storage.keys('save')).to.eql([]);
  });
});

describe('an unreadable save', () => {
  const damage: [name: string, spoil: (text: string) => string, cause: string][] = [
    ['cut short', (text) => text.slice(0, -9), 'set aside'],
    ['empty', () => '', 'set aside'],
    ['not an object', () => 'null', 'It is not an object'],
    ['without a record', () => '{"version":1}', 'A record must be an object'],
    ['with an illegal move', (text) => text.replace('"count":1', '"count":2'), 'Move 1'],
    ['of another variant', (text) => text.replace('klondike', 'deuces'), 'another variant'],
    ['in a newer format', (text) => text.replace('"version":1', '"version":2'), 'version is 2'],
    ['with a newer record', (text) => text.replace('d":{"version":1', 'd":{"version":2'), 'newer'],
  ];
  for (const [name, spoil, cause] of damage) {
    it(`${name} is reported once and set aside, and play goes on`, () => {
      new Visit({ storage }).turn();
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
    expect(new Visit({ storage }).turn(2).game.moveCount).to.equal(2);
    expect(storage.get(KEY)).to.have.length(5000);
  });

  it('that a newer release writes from another tab is not overwritten', async () => {
    const visit = new Visit({ storage }).turn();
    storage.set(KEY, '{"version":2}');
    visit.turn();
    expect(storage.keys('set-aside').map((key) => storage.get(key))).to.eql(['{"version":2}']);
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
      expect(storage.keys()).to.eql([]);
    });
  }

  it('an element made again on the same page has every move', () => {
    const page = new BufferedStore(storage);
    const first = new Visit({ storage: page }).turn(2);
    storage.limitTo(storage.size);
    expect(first.turn(10).snapshot.storageIsFull).to.equal(true);
    expect(new Visit({ storage: page }).game.moveCount).to.equal(12);
  });

  it('a game that is over gives up its room, and one that is not keeps it', () => {
    new Visit({ storage, slot: 'won', variant: 'walkover' }).win();
    new Visit({ storage, slot: 'open' }).turn(3);
    storage.limitTo(storage.size);
    expect(new Visit({ storage }).turn(5).snapshot.storageIsFull).to.equal(false);
    expect(['open', 'page'].map((slot) => new Visit({ storage, slot }).game.moveCount)).to.eql([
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

  it('loses no moves when the stale tab closes or deals again', () => {
    const stale = new Visit({ storage }).turn();
    new Visit({ storage }).turn(3);
    stale.setAway(true);
    stale.newGame();
    expect(new Visit({ storage }).game.moveCount).to.equal(4);
  });

  it('gives way to a newer game, with its clock and what can be redone', () => {
    const first = new Visit({ storage }).turn(3).setAway(true);
    const second = new Visit({ storage }).newGame().turn(10).pass(4000);
    second.undo();
    second.setAway(true);
    expect(first.setAway(false).record).to.eql(second.record);
  });

  it('keeps both games when a tab moves before it has caught up', () => {
    for (const dealsAgain of [true, false]) {
      const slot = `${dealsAgain}`;
      const stale = new Visit({ storage, slot }).turn(3);
      const other = new Visit({ storage, slot });
      (dealsAgain ? other.newGame() : other).turn(10);
      stale.turn();
      const { game, snapshot } = new Visit({ storage, slot });
      expect([game, ...snapshot.unfinished].map(({ moveCount }) => moveCount)).to.eql([
        4,
        dealsAgain ? 10 : 13,
      ]);
    }
  });

  it('stays on the table when the other tab’s page names another deal', () => {
    const first = new Visit({ storage, seed: 'a' }).turn();
    new Visit({ storage, seed: 'b' }).turn(3);
    first.setAway(false);
    expect([first.game.seed, first.game.moveCount]).to.eql(['a', 1]);
  });
});

describe('the bound on storage', () => {
  const open = (page: number) =>
    new Visit({ storage, slot: `/${page}`, date: new Date(2026, 0, 1, 0, page) });

  it('keeps the 50 saves played last, and the host’s own data', () => {
    storage.set('host', 'kept');
    for (let page = 0; page < 200; page++) open(page).turn();
    expect(storage.keys('save')).to.have.length(50);
    expect([149, 150, 199].map((page) => open(page).game.moveCount)).to.eql([0, 1, 1]);
    expect(storage.get('host')).to.equal('kept');
  });

  it('counts what was set aside among them', () => {
    for (let page = 0; page < 80; page++) {
      storage.set(`solitaire-game:save:klondike:/${page}`, 'rubbish');
      open(page).turn();
    }
    expect([...storage.keys('save'), ...storage.keys('set-aside')]).to.have.length(50);
  });

  it('trims long games to a million characters before adding another', () => {
    const record = open(0).turn().record;
    const pass = [...Array(24).fill(record.moves[0]), { from: 'waste', to: 'stock', count: 24 }];
    const moves = Array(200).fill(pass).flat();
    for (let page = 1; page < 8; page++) open(page).load({ ...record, moves });
    open(8).turn();
    expect(storage.size).to.be.within(800_000, 1_002_000);
    expect(open(7).game.moveCount).to.equal(5000);
  });
});
