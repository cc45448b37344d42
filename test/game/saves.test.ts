import { expect } from '@open-wc/testing';
import { keysOf, MemoryStorage, sizeOf } from './memory-storage.js';
import { Table } from './table.js';

const KEY = 'solitaire-game:save:klondike:page';
let storage: MemoryStorage;
beforeEach(() => (storage = new MemoryStorage()));

describe('a save', () => {
  it('is not written before the first move', () => {
    const table = new Table({ storage });
    table.dealer.newGame();
    table.ask({ variant: 'deuces' });
    table.session.setActive(false);
    expect(storage).to.have.length(0);
  });

  it('resumes the game with its undo and redo history, from real localStorage', () => {
    const first = new Table({ storage: localStorage }).turn(3);
    first.session.undo();
    const second = new Table({ storage: localStorage });
    expect(second.heard('deal')[0].resumed).to.equal(true);
    expect(second.game.toRecord()).to.eql(first.game.toRecord());
    expect([second.session.redo(), second.session.undo()]).to.eql([true, true]);
  });

  it('resumes a game that was loaded from a layout', () => {
    const { layout } = new Table({ storage }).arrange('klondike', { columns: ['KS'] }).turn();
    expect(new Table({ storage }).layout).to.eql(layout);
  });

  it('belongs to one slot', () => {
    new Table({ storage, slot: 'left' }).turn(1);
    new Table({ storage, slot: 'right' }).turn(2);
    const counts = ['left', 'right', 'other'].map((slot) => new Table({ storage, slot }).game);
    expect(counts.map(({ moveCount }) => moveCount)).to.eql([1, 2, 0]);
  });

  it('belongs to one variant, so switching and switching back loses nothing', () => {
    const table = new Table({ storage }).turn(2);
    table.ask({ variant: 'deuces' });
    table.turn(5).ask({ variant: 'klondike' });
    expect(table.game.moveCount).to.equal(2);
    table.ask({ variant: 'deuces' });
    expect(table.game.moveCount).to.equal(5);
  });

  it('is found once the element reaches a page', () => {
    new Table({ storage }).turn(2);
    const table = new Table({ storage, slot: undefined });
    table.ask({ slot: 'page' });
    expect(table.game.moveCount).to.equal(2);
  });

  it('does not replace a game that a script began before that', () => {
    new Table({ storage }).turn(2);
    const table = new Table({ storage, slot: undefined });
    table.dealer.newGame('chosen');
    table.ask({ slot: 'page' });
    expect(table.game.seed).to.equal('chosen');
  });

  it('never overrides a different seed, and lasts until that deal’s first move', () => {
    new Table({ storage, seed: 'a' }).turn(2);
    const other = new Table({ storage, seed: 'b' });
    expect([other.game.seed, other.game.moveCount]).to.eql(['b', 0]);
    expect(new Table({ storage, seed: 'a' }).game.moveCount).to.equal(2);
    other.turn();
    expect(new Table({ storage, seed: 'a' }).game.moveCount).to.equal(0);
  });

  it('is dropped when the player starts a new game', () => {
    new Table({ storage }).turn().dealer.newGame();
    expect(keysOf(storage, 'save')).to.eql([]);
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
      new Table({ storage }).turn();
      const text = spoil(storage.getItem(KEY)!);
      storage.setItem(KEY, text);

      const table = new Table({ storage }).turn(2);
      expect(table.heard('game-error').map(({ code }) => code)).to.eql(['unreadable-save']);
      expect(table.heard('game-error')[0].message).to.contain(cause);
      expect(keysOf(storage, 'set-aside').map((key) => storage[key])).to.eql([text]);
      const later = new Table({ storage });
      expect([later.names, later.game.moveCount]).to.eql([['deal'], 2]);
    });
  }

  it('stays where it is when there is no room to set it aside', () => {
    storage.setItem(KEY, 'x'.repeat(5000));
    storage.limitTo(8000);
    expect(new Table({ storage }).turn(2).game.moveCount).to.equal(2);
    expect(storage.getItem(KEY)).to.have.length(5000);
  });

  it('that a newer release writes from another tab is not overwritten', async () => {
    const table = new Table({ storage }).turn();
    storage.setItem(KEY, '{"version":2}');
    table.turn();
    expect(keysOf(storage, 'set-aside').map((key) => storage[key])).to.eql(['{"version":2}']);
  });
});

describe('without storage', () => {
  const hosts = {
    off: () => undefined,
    denied() {
      throw new DOMException('The document is sandboxed.', 'SecurityError');
    },
    full() {
      storage.limitTo(0);
      return storage;
    },
  };
  for (const [name, reach] of Object.entries(hosts)) {
    it(`when it is ${name}, everything works until the page closes`, () => {
      const table = new Table({ storage: reach, variant: 'walkover' }).turn(2);
      table.ask({ variant: 'klondike' });
      table.ask({ variant: 'walkover' });
      expect(table.game.moveCount).to.equal(2);
      expect(table.win().tally).to.include({ played: 1, won: 1 });
      expect(table.heard('game-error')).to.eql([]);
      expect(storage).to.have.length(0);
    });
  }

  it('saving starts again once there is room', () => {
    storage.limitTo(0);
    const table = new Table({ storage }).turn();
    storage.limitTo(Infinity);
    table.turn();
    expect(new Table({ storage }).game.moveCount).to.equal(2);
  });
});

describe('one game in two tabs', () => {
  it('is caught up with on returning to a tab', () => {
    const first = new Table({ storage }).turn();
    first.session.setActive(false);
    const second = new Table({ storage }).turn(3);
    first.session.setActive(true);
    expect(first.layout).to.eql(second.layout);
    expect(first.heard('deal').at(-1)!.resumed).to.equal(true);
  });

  it('is caught up with by a tab that has made no move in the same deal', () => {
    const waiting = new Table({ storage, seed: 'a' });
    new Table({ storage, seed: 'a' }).turn(3);
    waiting.session.setActive(true);
    expect(waiting.game.moveCount).to.equal(3);
    expect(waiting.turn().tally.played).to.equal(1);
  });

  it('is not dealt again when only the other tab’s clock has moved', () => {
    const first = new Table({ storage }).turn();
    const second = new Table({ storage });
    second.nowMs += 500;
    second.session.setActive(false);
    first.session.followOtherTab();
    expect(first.names).to.eql(['deal', 'move']);
  });

  it('loses no moves when the stale tab closes or deals again', () => {
    const stale = new Table({ storage }).turn();
    new Table({ storage }).turn(3);
    stale.session.setActive(false);
    stale.dealer.newGame();
    expect(new Table({ storage }).game.moveCount).to.equal(4);
  });

  it('stays on the table when the other tab starts another game', () => {
    const first = new Table({ storage, seed: 'a' }).turn();
    new Table({ storage, seed: 'b' }).turn(3);
    first.session.setActive(true);
    expect([first.game.seed, first.game.moveCount]).to.eql(['a', 1]);
  });
});

describe('the bound on storage', () => {
  const visit = (page: number) =>
    new Table({ storage, slot: `/${page}`, date: new Date(2026, 0, 1, 0, page) });

  it('keeps the 50 saves played last, and the host’s own data', () => {
    storage.setItem('host', 'kept');
    for (let page = 0; page < 200; page++) visit(page).turn();
    expect(keysOf(storage, 'save')).to.have.length(50);
    expect([149, 150, 199].map((page) => visit(page).game.moveCount)).to.eql([0, 1, 1]);
    expect(storage.getItem('host')).to.equal('kept');
  });

  it('counts what was set aside among them', () => {
    for (let page = 0; page < 80; page++) {
      storage.setItem(`solitaire-game:save:klondike:/${page}`, 'rubbish');
      visit(page).turn();
    }
    expect([...keysOf(storage, 'save'), ...keysOf(storage, 'set-aside')]).to.have.length(50);
  });

  it('trims long games to a million characters before adding another', () => {
    const record = visit(0).turn().game.toRecord();
    const pass = [...Array(24).fill(record.moves[0]), { from: 'waste', to: 'stock', count: 24 }];
    const moves = Array(200).fill(pass).flat();
    for (let page = 1; page < 8; page++) visit(page).dealer.load({ ...record, moves });
    visit(8).turn();
    expect(sizeOf(storage)).to.be.within(800_000, 1_002_000);
    expect(visit(7).game.moveCount).to.equal(5000);
  });
});
