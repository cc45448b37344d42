import { expect } from 'chai';
import { fixtureText } from '../support/fixtures.js';
import { Visit } from '../support/visit.js';
import { Device, march } from './device.js';

const ONE_KING = { columns: ['KS'], rest: 'home' } as const;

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
    const visit = laptop.open({ date: march(1) }).turn(5);
    expect(visit.import(phone.export()).moveCounts).to.eql([3, 5]);
  });

  it('keeps all of 30 games that join 30 others, and lists them on any page', () => {
    for (const [index, device] of [phone, laptop].entries()) {
      for (let game = 0; game < 30; game++) device.open({ seed: `${index}-${game}` }).turn();
    }
    expect(laptop.import(phone.export(), { at: '/elsewhere' }).unfinished).to.have.length(60);
  });

  it('counts a game that one device gave up and the other won, and marks its day', async () => {
    const first = (await phone.open({ daily: true }).dealt()).turn();
    laptop.import(phone.export()).win();
    first.newGame();
    const won = { played: 1, won: 1, streak: 1, daysWon: ['2026-03-14'] };
    expect(phone.import(laptop.export()).tally).to.deep.include(won);
  });

  it('keeps a game that one device gave up and the other played on', () => {
    const first = phone.open().win().newGame().turn();
    laptop.import(phone.export()).turn(4);
    const { tally, moveCounts } = first.newGame().import(laptop.export());
    expect([tally.streak, moveCounts]).to.eql([1, [5]]);
  });

  it('keeps a line that was played after the other device gave up, however little', () => {
    const first = phone.open({ date: march(1) }).turn(3);
    const second = laptop.import(phone.export(), { date: march(2) });
    first.turn(20);
    for (let game = 0; game < 6; game++) first.pass(1000).turn().newGame();
    second.undo();
    second.turn().setAway(true);
    expect(laptop.import(phone.export(), { at: '/other', date: march(2) }).moveCounts).to.eql([
      0, 3,
    ]);
  });

  it('brings back no line that was undone and played another way since', () => {
    const visit = phone
      .open()
      .arrange('walkover', { columns: ['KS', 'KH', 'KD'] })
      .turn(3);
    for (const column of [0, 1, 2]) {
      const data = visit.session.exportData();
      visit.undo();
      expect(visit.play(`t${column}>t7`).import(data).moveCounts).to.eql([3]);
    }
    expect(phone.open().record).to.eql(visit.record);
  });

  it('shows imported results at once, even if they fill an older page exactly', () => {
    const early = laptop.open({ date: march(1) });
    for (let game = 0; game < 100; game++) early.turn().newGame();
    const visit = phone.open({ date: march(9) }).turn();
    expect([visit.tally.played, visit.import(laptop.export()).tally.played]).to.eql([1, 101]);
  });

  it('never brings back a game that was won, however long ago', () => {
    const visit = phone.open().turn();
    const stale = laptop.import(phone.export());
    const old = laptop.export();
    visit.win();
    for (let game = 1; game < 70; game++) visit.pass(1000).arrange('walkover', ONE_KING).win();
    visit.newGame();
    expect(visit.import(old).moveCounts).to.eql([0]);
    expect(stale.import(phone.export()).unfinished).to.eql([]);
    expect(stale.state.status).not.to.equal('playing');
    expect([visit.tally.won, stale.tally.won]).to.eql([70, 70]);
  });

  it('adds up the games of two copies of one browser profile', () => {
    phone.open().win().newGame();
    for (const [key, text] of phone.storage.items) laptop.storage.set(key, text);
    for (let game = 0; game < 8; game++)
      (game < 5 ? phone : laptop).open().arrange('walkover', ONE_KING).win();
    expect(phone.import(laptop.export()).tally).to.include({ played: 9, won: 9 });
  });

  it('counts once a daily deal that both devices won by themselves', async () => {
    for (const device of [phone, laptop]) await device.winDaily(1);
    expect(phone.import(laptop.export()).tally).to.include({ played: 1, won: 1, streak: 1 });
  });

  it('leaves a new deal on the table, and does not return to the game won before it', () => {
    const data = phone.open().win().session.exportData();
    phone.open().newGame();
    expect(phone.import(data).state.status).to.equal('ready');
  });

  it('says so when storage has no room for it', () => {
    phone.open().turn(9);
    laptop.storage.limitTo(0);
    const visit = laptop.import(phone.export());
    expect([visit.snapshot.storageTrouble, visit.heard('game-error')[0].code]).to.eql([
      'full',
      'storage-full',
    ]);
  });

  it('brings back no game that was given up since', () => {
    const visit = phone.open().turn(3);
    const data = visit.session.exportData();
    visit.newGame().send({ type: 'import', data });
    expect([visit.game.moveCount, visit.unfinished]).to.eql([0, []]);
  });

  it('restores statistics that were reset', () => {
    const visit = phone.open().win();
    const [data, { tally }] = [visit.session.exportData(), visit];
    expect(visit.send({ type: 'reset-statistics' }).send({ type: 'import', data }).tally).to.eql(
      tally,
    );
  });

  const damage: [string, (text: string) => unknown, string][] = [
    ['nothing', () => null, 'takes what exportData() gave'],
    ['a record', () => new Visit().record, 'takes what exportData() gave'],
    ['text that is cut short', (text) => text.slice(0, -5), 'is not JSON'],
    ['a newer format', (text) => text.replace('"version":2', '"version":9'), 'newer'],
    [
      'an illegal move',
      (text) => text.replace('"moves":"', '"moves":"7'),
      'Save 1 cannot be imported. Move 1',
    ],
    ['moves that are none', (text) => text.replace('"moves":"', '"moves":"?'), 'moves is damaged'],
    ['a result of no known kind', (text) => text.replace(':B', ':Q'), 'results is damaged'],
    ['a damaged place', (text) => text.replace('#:0":[', '#:0":[7,'), 'The place'],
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
