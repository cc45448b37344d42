import { expect } from 'chai';
import { deal } from '../../src/engine.js';
import { Documents } from '../../src/storage/documents.js';
import { BufferedStore } from '../../src/storage/key-value.js';
import { ResultBook } from '../../src/storage/result-book.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { playAtRandom, seededRandom } from '../support/random-play.js';
import { Visit } from '../support/visit.js';
import { Device } from './device.js';

const variant = 'klondike-draw-three';
const minute = (count: number) => new Date(2026, 0, 1, 0, count);

/** A browser with so many unfinished games of 200 moves, each played on a page of its own. */
function deviceWith(count: number) {
  const device = new Device();
  const { moves } = playAtRandom(deal(variant, 'long-game'), 199, 1);
  const first = device.open({ variant, at: '/posts/0000-a-game-of-patience', date: minute(0) });
  first.load({ version: 1, variant, seed: 'long-game', moves, elapsedMs: 654_321 }).undo();
  first.redo();
  first.move(playAtRandom(first.game.position, 1, 1).moves[0]);
  // The rest are copies under other names, as playing 200,000 moves would take too long.
  const model = [...device.storage.items].filter(([key]) => /:(games|place):/.test(key));
  const { id, playedAt } = first.game;
  for (let index = 1; index < count; index++) {
    const number = `${index}`.padStart(4, '0');
    const rename = (text: string) =>
      text
        .replace('long-game', `game-${number}`)
        .replace('/0000', `/${number}`)
        .replace(id, `copy-${number}`)
        .replace(`${playedAt}`, `${minute(index).getTime()}`);
    for (const [key, text] of model) device.storage.set(rename(key), rename(text));
  }
  device.export();
  return device;
}

/** Counts what is read from and written to storage. */
class Meter extends MemoryStorage {
  traffic = { listings: 0, calls: 0, characters: 0 };

  override keys(kind?: string) {
    this.traffic.listings++;
    return super.keys(kind);
  }

  override get(key: string) {
    const text = super.get(key);
    this.traffic.calls++;
    this.traffic.characters += text?.length ?? 0;
    return text;
  }
}

describe('the shelf', () => {
  it('keeps every game of an archive, and the host’s own data', () => {
    const storage = new MemoryStorage();
    storage.set('host', 'kept');
    const days = Array.from({ length: 60 }, (_, index) =>
      new Date(Date.UTC(2026, 0, 1 + index)).toISOString().slice(0, 10),
    );
    for (const day of days) new Visit({ storage, daily: true, day }).turn().setAway(true);
    const counts = days.map((day) => new Visit({ storage, daily: true, day }).game.moveCount);
    expect([counts, storage.get('host')]).to.eql([Array(60).fill(1), 'kept']);
  });

  it('holds 1,000 games of 200 moves in a million characters', () => {
    const device = deviceWith(1000);
    const visit = device.open().turn();
    expect(visit.moveCounts).to.eql([1, ...Array(1000).fill(200)]);
    expect([device.storage.size < 1_000_000, visit.snapshot.storageTrouble]).to.eql([
      true,
      undefined,
    ]);
  });

  it('past that drops nothing until the player says so, and then only the oldest', () => {
    const device = deviceWith(1200);
    const visit = device.open().turn().setAway(true).setAway(false);
    expect([visit.snapshot.storageTrouble, visit.unfinished.length]).to.eql(['crowded', 1200]);
    const before = visit.unfinished;
    const after = visit.send({ type: 'clear-oldest' }).unfinished;
    expect([visit.snapshot.storageTrouble, after]).to.eql([
      undefined,
      before.slice(0, after.length),
    ]);
    expect(device.storage.size).to.be.within(850_000, 920_000);
  });

  it('costs a start and a move no more when it is full', () => {
    const [few, many] = [10, 1000].map((count) => {
      const storage = new Meter();
      for (const [key, text] of deviceWith(count).storage.items) storage.set(key, text);
      storage.traffic = { listings: 0, calls: 0, characters: 0 };
      new Visit({ storage, variant, seed: 'new' }).play('s>w:3', 's>w:3').newGame().play('s>w:3');
      new Visit({ storage, variant }).play('s>w:3');
      return storage.traffic;
    });
    expect([many.listings, many.calls]).to.eql([0, few.calls]);
    expect(many.characters).to.be.below(few.characters * 1.05);
  });

  it('keeps only the latest 50 games that are won, and forgets the others’ places', () => {
    const storage = new MemoryStorage();
    const open = (page: number) => new Visit({ storage, at: `/${page}`, date: minute(page) });
    for (let page = 0; page < 60; page++) {
      open(page)
        .arrange('klondike', { columns: ['KS'], rest: 'home' })
        .win()
        .setAway(true);
    }
    expect([9, 10].map((page) => open(page).state.status)).to.eql(['ready', 'won']);
    expect([storage.keys('place').length, open(0).tally.won]).to.eql([50, 60]);
  });

  it('keeps only the latest 50 values that were set aside', () => {
    const storage = new MemoryStorage();
    for (let page = 0; page < 60; page++) {
      storage.set(`solitaire-game:games:klondike:${page}`, 'rubbish');
      new Visit({ storage, seed: `${page}`, date: minute(page) }).turn().newGame().setAway(true);
    }
    expect(storage.keys('set-aside')).to.have.length(50);
  });
});

describe('ten years at 20 games a day', () => {
  it('take under 1,400,000 characters, and are all counted', () => {
    const storage = new MemoryStorage();
    const store = new BufferedStore(storage);
    const below = seededRandom(7);
    const name = () => Array.from({ length: 9 }, () => below(36).toString(36)).join('');
    const context = { store: () => store, time: () => 0, reportUnreadable: expect.fail };
    const results = Array.from({ length: 73_050 }, (_, index) => {
      const day = 20_000 + Math.floor(index / 20);
      const isWon = index % 2 === 0;
      return {
        id: name(),
        outcome: isWon ? ('won' as const) : ('lost' as const),
        at: day * 86_400 + (index % 20) * 3000,
        givenUp: isWon ? 0 : 150,
        day: index % 20 ? undefined : day,
      };
    });
    new ResultBook(new Documents(context), { ...context, randomName: name }).merge('klondike', {
      results,
    });
    expect(storage.size).to.be.below(1_400_000);
    const { tally } = new Visit({ storage });
    expect([tally.played, tally.won, tally.daysWon.length]).to.eql([73_050, 36_525, 3653]);
  });
});
