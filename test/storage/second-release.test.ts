import { expect } from 'chai';
import { recordOfSaved } from '../../src/storage/saved-game.js';
import { fixtureJson } from '../support/fixtures.js';
import { Device } from './device.js';

const { today, earlierBackup, phone, laptop, merged, copy } =
  await fixtureJson('released/devices.json');
const variant = 'thumb-and-pouch';
const page = { variant, at: '/elsewhere', date: new Date(`${today}T18:00`) };
const ENDING = { columns: ['KS'], rest: 'home' } as const;

/** A record with every field spelt out, as the release wrote it. */
const inFull = ({ undoCount = 0, hintCount = 0, won = false, assisted = false, ...rest }) =>
  JSON.parse(JSON.stringify({ ...rest, undoCount, hintCount, won, assisted }));

function expectWhole(device: Device, { statistics, backup }: typeof phone) {
  const visit = device.open(page);
  for (const [id, figures] of Object.entries(statistics)) {
    expect(visit.session.statistics(id), id).to.eql(figures);
  }
  const records = backup.saves.map(({ record }) => record).filter(({ won }) => !won);
  expect(visit.unfinished.map(recordOfSaved).map(inFull)).to.have.deep.members(records);
  const { version, ...chosen } = backup.preferences;
  expect(visit.snapshot.preferences).to.include(chosen);
  expect(visit.heard('game-error')).to.eql([]);
}

describe('what the second release stored', () => {
  for (const [name, released] of Object.entries({ phone, laptop, merged, copy })) {
    it(`on the ${name} opens whole, on a later visit too, and leaves no old key`, () => {
      const device = new Device(released.storage);
      expectWhole(device, released);
      expectWhole(device, released);
      expect(['save', 'unfinished', 'results'].flatMap((kind) => device.storage.keys(kind))).to.eql(
        [],
      );
    });

    it(`in the ${name}’s backup is restored whole, and passes through a new backup`, () => {
      const [first, second] = [new Device(), new Device()];
      first.import(released.backup, page);
      second.import(first.export(), page);
      for (const device of [first, second]) expectWhole(device, released);
    });
  }

  it('stays under its old keys while there is no room for the new ones', () => {
    const device = new Device(phone.storage);
    device.storage.limitTo(device.storage.size);
    expectWhole(device, phone);
    device.storage.limitTo(Infinity);
    expectWhole(device, phone);
  });

  it('merges as that release did, whichever device moved on first', () => {
    for (const [own, other] of [
      [phone, laptop],
      [laptop, phone],
    ]) {
      const migrated = new Device(other.storage).export();
      for (const backups of [[other.backup], [migrated], [migrated, earlierBackup, other.backup]]) {
        const device = new Device(own.storage);
        for (const backup of backups) device.import(backup, page);
        const { tally, unfinished } = device.open(page);
        expect(tally).to.eql(merged.statistics[variant]);
        expect(unfinished.filter(({ seed }) => seed === 'on both devices')).to.have.length(2);
      }
    }
  });

  it('adds up two copies of a browser profile, which that release could not', () => {
    const { played, won } = phone.statistics[variant];
    const { tally } = new Device(phone.storage).import(copy.backup, page);
    expect(tally).to.include({ played: played + 2, won: won + 2 });
  });

  it('has counted the games that were left, however long ago', () => {
    const { played, won, streak } = phone.statistics[variant];
    const visit = new Device(phone.storage).open(page);
    expect(visit.arrange(variant, ENDING).win().tally).to.include({
      played: played + 1,
      won: won + 1,
      streak: streak + 1,
    });
    for (const seed of ['begun long ago', 'on both devices']) {
      visit
        .resume(visit.unfinished.find((game) => game.seed === seed))
        .turn()
        .newGame();
    }
    expect(visit.tally).to.include({ played: played + 1, streak: 0 });
  });

  it('ends a streak with a daily deal that was left, once a later day’s is begun', () => {
    const key = `solitaire-game:save:${variant}:/archive?#:0`;
    const { late, ...onTime } = JSON.parse(phone.storage[key]);
    const visit = new Device({ ...phone.storage, [key]: JSON.stringify(onTime) }).open({
      ...page,
      daily: true,
    });
    expect([visit.tally.streak, visit.turn().tally.streak]).to.eql([8, 0]);
  });

  it('is taken in when a tab of that release plays on after the move to this one', () => {
    const key = `solitaire-game:save:${variant}:/both?#:0`;
    const device = new Device(copy.storage);
    device.open(page);
    device.storage.set(key, phone.storage[key]);
    expect(device.open({ ...page, at: '/both' }).game.moveCount).to.equal(8);
  });
});
