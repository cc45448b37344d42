import { expect } from 'chai';
import { finishingMoves } from '../../src/session/play/auto-finish.js';
import { moveCountOf } from '../../src/storage/saved-game.js';
import { seededRandom } from '../support/random-play.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, THREE_KINGS, type Options } from '../support/visit.js';

let storage: MemoryStorage;
beforeEach(() => (storage = new MemoryStorage()));
const open = (options: Options = {}) => new Visit({ storage, variant: 'walkover', ...options });

describe('statistics', () => {
  it('count a game as played at its first move, and once only', () => {
    const visit = open();
    visit.newGame();
    expect(visit.tally.played).to.equal(0);
    expect(visit.turn(2).tally).to.include({ played: 1, won: 0 });
    expect(open().turn().tally.played).to.equal(1);
  });

  it('keep a streak until a game in progress is given up', () => {
    const visit = open();
    visit.win().newGame();
    visit.newGame();
    visit.win().newGame();
    expect(visit.tally).to.include({ played: 2, won: 2, streak: 2 });
    visit.turn().restart();
    expect(visit.win().tally).to.include({ played: 4, won: 3, streak: 1, bestStreak: 2 });
  });

  it('keep a streak when the host, not the player, moves on to another seed', () => {
    open({ seed: 'won' }).win();
    open({ seed: 'left' }).turn();
    const visit = open({ seed: 'next' });
    expect(visit.tally.streak).to.equal(1);
    expect(visit.turn().tally.streak).to.equal(1);
  });

  it('count nothing when a host loads its own record of the game in progress', () => {
    open({ seed: 'won' }).win();
    const visit = open({ seed: 'next' }).turn();
    visit.load(visit.record);
    expect(visit.turn().tally).to.include({ played: 2, streak: 1 });
  });

  it('keep each variant apart, and a streak through a switch', () => {
    const visit = open().win();
    visit.newGame();
    visit.turn().ask({ variant: 'klondike' });
    expect(visit.turn().tally).to.include({ played: 1, won: 0 });
    visit.ask({ variant: 'walkover' });
    expect(visit.tally).to.include({ played: 2, streak: 1 });
  });

  it('keep the best time and the fewest moves, each from its own game', () => {
    const visit = open();
    const moveCounts = [5000, 3000, 4000].map((timeMs, seed) => {
      visit.newGame(seed);
      visit.turn().nowMs += timeMs;
      return visit.win().game.moveCount;
    });
    expect(visit.tally).to.include({ bestTimeMs: 3000, fewestMoves: Math.min(...moveCounts) });
  });

  it('take no best from a game that began at a layout', () => {
    const { tally } = open().arrange('klondike', THREE_KINGS).win();
    expect(tally).to.include({ won: 1, bestTimeMs: 0, fewestMoves: 0 });
  });

  it('leave out a game won with "Show me"', async () => {
    const visit = open().win();
    visit.newGame();
    await visit.beShown();
    expect(visit.win().heard('win')[1].assisted).to.equal(true);
    expect(visit.tally).to.include({ played: 1, won: 1, streak: 1 });
  });

  it('keep that mark with the deal, through undo, a restart, its seed and a reload', async () => {
    const visit = await open().newGame('shown').beShown();
    visit.undo();
    expect(visit.restart().win().heard('win')[0].assisted).to.equal(true);
    expect(open().newGame().newGame('shown').win().heard('win')[0].assisted).to.equal(true);
    expect(open().newGame('other').win().tally).to.include({ won: 1 });
  });

  it('end a streak when one layout is loaded over another in progress', () => {
    const visit = open().arrange('klondike', THREE_KINGS).win().restart().play('t0>f0');
    const other = open({ at: '/other' })
      .arrange('klondike', { columns: ['KS'] })
      .turn().record;
    expect(visit.load(other).tally.streak).to.equal(0);
  });

  it('can be reset, even mid-game, without wins exceeding games', () => {
    const visit = open().win();
    visit.newGame();
    visit.turn().send({ type: 'reset-statistics' });
    expect(visit.tally).to.include({ played: 0, won: 0, bestStreak: 0, fewestMoves: 0 });
    expect(visit.win().tally).to.include({ played: 1, won: 1 });
  });

  it('add up the results of two tabs', () => {
    const [first, second] = [open({ at: '/a' }).turn(), open({ at: '/b' }).turn()];
    first.win();
    second.win();
    expect(first.tally).to.include({ played: 2, won: 2 });
  });

  it('count a game once when two tabs both finish it', () => {
    const [first, second] = [open().turn(), open()];
    first.win();
    expect(second.win().tally).to.include({ played: 1, won: 1 });
  });

  it('count a win in one tab of a game that the other gave up', async () => {
    const first = (await open({ daily: true }).dealt()).turn();
    const second = await open({ daily: true }).dealt();
    first.newGame();
    expect(second.win().tally).to.deep.include({
      played: 1,
      won: 1,
      streak: 1,
      daysWon: ['2026-03-14'],
    });
  });

  it('go on counting a streak after a game was given up with the clock ahead', () => {
    open({ date: new Date(2027, 0, 1) })
      .turn()
      .newGame();
    expect(open().win().newGame().win().tally.streak).to.equal(2);
  });

  it('are set aside and begun again when damaged', () => {
    storage.set('solitaire-game:statistics:walkover', '{"version":1,"played":"many"}');
    const visit = open().turn();
    expect(visit.heard('game-error')[0].message).to.contain('played is damaged');
    expect(visit.tally.played).to.equal(1);
    expect(storage.keys('set-aside')).to.have.length(1);
  });

  it('never show more wins than games, whatever two tabs do', async () => {
    const below = seededRandom(1);
    const tabs = [0, 1].map(() => open().arrange('klondike', THREE_KINGS));
    const actions = [
      (tab: Visit) => finishingMoves(tab.game.position) && tab.win(),
      (tab: Visit) => below(4) || tab.beShown(),
      (tab: Visit) => tab.undo(),
      (tab: Visit) => tab.redo(),
      (tab: Visit) => tab.send({ type: 'catch-up' }),
      (tab: Visit) => (below(3) ? tab.restart() : tab.newGame().arrange('klondike', THREE_KINGS)),
      (tab: Visit) => below(10) || tab.send({ type: 'reset-statistics' }),
    ];
    let mostWins = 0;
    for (let step = 0; step < 2000; step++) {
      await actions[below(actions.length)](tabs[below(2)]);
      const { played, won, bestStreak, streak } = tabs[0].tally;
      expect(played >= won && won >= bestStreak && bestStreak >= streak, `${step}`).to.equal(true);
      mostWins = Math.max(mostWins, won);
    }
    expect(mostWins).to.be.above(3);
  });
});

describe('a game that was given up', () => {
  for (const giveUp of ['newGame', 'restart'] as const) {
    it(`by ${giveUp} comes back whole, and takes back the loss`, () => {
      const visit = open().win().newGame().turn(4).pass(3000);
      visit.undo();
      const { record, tally } = visit;
      expect(visit[giveUp]()[giveUp]().tally).to.include({ played: 2, streak: 0 });
      visit.resume(visit.snapshot.replaced);
      expect([visit.record, visit.tally]).to.eql([record, tally]);
      expect([open().record, open().snapshot.savedGames.givenUp]).to.eql([record, []]);
      expect(visit[giveUp]().tally).to.include({ played: 2, streak: 0 });
    });
  }

  it('leaves another line of that game in play', () => {
    const first = open()
      .arrange('walkover', { columns: ['KS'] })
      .turn();
    open().play('t0>t1');
    const { moveCounts, snapshot } = first.turn(5).newGame().setAway(true).setAway(false);
    expect([moveCounts, snapshot.savedGames.givenUp.map(moveCountOf)]).to.eql([[0, 2], [6]]);
  });

  it('is not pushed out by games that were given up with the clock ahead', () => {
    for (let game = 0; game < 5; game++)
      open({ date: new Date(2027, 0, 1) })
        .turn()
        .newGame();
    const visit = open().turn(7).restart().setAway(true).setAway(false);
    expect(visit.resume(visit.snapshot.savedGames.givenUp[0]).game.moveCount).to.equal(7);
  });

  it('is offered through two stray moves, and the last five stay in the list', () => {
    const visit = open();
    for (let moves = 1; moves <= 8; moves++) visit.pass(1000).turn(moves).newGame();
    expect(moveCountOf(visit.turn(2).snapshot.replaced!)).to.equal(8);
    expect(visit.turn().setAway(true).snapshot.replaced).to.equal(undefined);
    const later = open({ at: '/elsewhere' });
    const { givenUp } = later.snapshot.savedGames;
    expect(givenUp.map(moveCountOf)).to.eql([8, 7, 6, 5, 4]);
    expect(later.resume(givenUp[2]).moveCounts).to.eql([6, 3]);
    expect(storage.keys('games')).to.have.length(6);
  });
});
