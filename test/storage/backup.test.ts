import { expect } from 'chai';
import { fixtureText } from '../support/fixtures.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { seededRandom } from '../support/random-play.js';
import { Visit, type Options } from '../support/visit.js';

const march = (day: number, hour = 12) => new Date(2026, 2, day, hour);

class Device {
  readonly storage = new MemoryStorage();

  open(options: Options = {}) {
    return new Visit({ storage: this.storage, variant: 'walkover', ...options });
  }

  export() {
    return this.open().session.exportData();
  }

  import(data: unknown, options?: Options) {
    return this.open(options).send({ type: 'import', data });
  }

  async winDaily(day: number) {
    (await this.open({ daily: true, date: march(day) }).dealt()).win();
  }
}

describe('exported data', () => {
  let phone: Device;
  let laptop: Device;
  beforeEach(() => ([phone, laptop] = [new Device(), new Device()]));

  it('carries saves, results and preferences to another device, as plain JSON or its text', () => {
    const first = phone.open().win().newGame().turn(4).pass(2000);
    first.undo();
    first.send({ type: 'prefer', choices: { leftHanded: true } });
    const data = first.session.exportData();
    expect(JSON.parse(JSON.stringify(data))).to.eql(data);
    for (const input of [data, `\ufeff${JSON.stringify(data, null, 2)}`]) {
      const { record, tally, snapshot } = new Device().import(input);
      expect([record, tally, snapshot.preferences.leftHanded]).to.eql([
        first.record,
        first.tally,
        true,
      ]);
    }
  });

  it('counts nothing twice, however often it goes to and fro', () => {
    phone.open().win().newGame().turn();
    laptop.open().win().newGame().turn(2);
    const once = laptop.import(phone.export()).tally;
    const stored = () => laptop.export().saves.length;
    const saveCount = stored();
    for (let round = 0; round < 3; round++) {
      expect(phone.import(laptop.export()).tally).to.eql(once);
      expect(laptop.import(phone.export()).tally).to.eql(once);
    }
    expect([once.played, once.won, stored()]).to.eql([4, 2, saveCount]);
  });

  it('joins the daily streaks of two devices that took turns offline', async () => {
    for (const day of [1, 2, 3, 4]) await (day % 2 ? phone : laptop).winDaily(day);
    const { tally } = laptop.import(phone.export(), { date: march(4) });
    expect(tally).to.include({ played: 4, won: 4, streak: 4, bestStreak: 4, dailyStreak: 4 });
  });

  it('counts the win streak from the last loss on either device', () => {
    phone.open({ date: march(1) }).win();
    laptop
      .open({ date: march(2) })
      .turn()
      .newGame();
    phone
      .open({ date: march(3) })
      .newGame()
      .win();
    laptop.open({ date: march(4) }).win();
    expect(laptop.import(phone.export()).tally).to.include({ played: 4, won: 3, streak: 2 });
  });

  it('counts once a game that both devices went on to win', () => {
    phone.open().turn();
    laptop.import(phone.export()).win();
    phone.open().win();
    expect(phone.import(laptop.export()).tally).to.include({ played: 1, won: 1, streak: 1 });
    expect(laptop.import(phone.export()).tally).to.include({ played: 1, won: 1, streak: 1 });
  });

  it('counts once the version 1 statistics that both devices began with', async () => {
    const first = await fixtureText('formats/statistics-v1.json');
    for (const device of [phone, laptop]) {
      device.storage.set('solitaire-game:statistics:walkover', first);
      device.open().win();
    }
    expect(laptop.import(phone.export()).tally).to.include({ played: 14, won: 9, streak: 4 });
  });

  it('loses neither game when both devices have one in the same place', () => {
    phone.open({ date: march(2) }).turn(3);
    const { game, snapshot } = laptop
      .open({ date: march(1) })
      .turn(5)
      .send({ type: 'import', data: phone.export() });
    expect([game, ...snapshot.unfinished].map(({ moveCount }) => moveCount)).to.eql([3, 5]);
  });

  it('brings back no game that was given up since', () => {
    const visit = phone.open().turn(3);
    const data = visit.session.exportData();
    visit.newGame().send({ type: 'import', data });
    expect([visit.game.moveCount, visit.snapshot.unfinished]).to.eql([0, []]);
  });

  it('restores statistics that were reset', () => {
    const visit = phone.open().win();
    const [data, { tally }] = [visit.session.exportData(), visit];
    expect(visit.send({ type: 'reset-statistics' }).send({ type: 'import', data }).tally).to.eql(
      tally,
    );
  });

  it('gives three devices the true totals, in whatever order they play and merge', () => {
    const below = seededRandom(3);
    const devices = [phone, laptop, new Device()];
    const truth = { played: 0, won: 0 };
    for (let step = 0; step < 90; step++) {
      const index = below(3);
      const options = { slot: `${index}`, date: new Date(2026, 2, 1, step) };
      if (!below(4)) {
        devices[index].import(devices[below(3)].export(), options);
        continue;
      }
      const visit = devices[index]
        .open(options)
        .arrange('walkover', { columns: ['KS QS'], rest: 'home' });
      const wins = below(3) > 0;
      if (wins) visit.win();
      else visit.play('t0>t1').newGame();
      truth.played++;
      truth.won += Number(wins);
    }
    for (const other of devices) phone.import(other.export());
    expect(phone.open().tally).to.include(truth);
  });

  const damage: [string, (text: string) => unknown, string][] = [
    ['nothing', () => null, 'takes what exportData() gave'],
    ['a record', () => new Visit().record, 'takes what exportData() gave'],
    ['text that is cut short', (text) => text.slice(0, -5), 'is not JSON'],
    ['a newer format', (text) => text.replace('"version":1', '"version":9'), 'newer'],
    [
      'an illegal move',
      (text) => text.replace('"count":1', '"count":7'),
      'Save 1 cannot be imported. Move 1',
    ],
    ['a negative count', (text) => text.replace('"begun":1', '"begun":-1'), 'counts is damaged'],
    [
      'a game with no proper id',
      (text) => text.replace('{"walkover"', '{"__proto__"'),
      "no game's id",
    ],
  ];
  for (const [what, spoil, cause] of damage) {
    it(`is refused when it is or has ${what}, and nothing changes`, () => {
      phone.open().turn();
      const visit = laptop.open().turn(2);
      const before = [...laptop.storage.items];
      expect(() =>
        visit.send({ type: 'import', data: spoil(JSON.stringify(phone.export())) }),
      ).to.throw(cause);
      expect([...laptop.storage.items]).to.eql(before);
    });
  }
});
