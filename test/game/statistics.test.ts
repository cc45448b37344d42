import { expect } from '@open-wc/testing';
import { finishingMoves } from '../../src/game/auto-finish.js';
import { seededRandom } from '../support/random-play.js';
import { keysOf, MemoryStorage } from './memory-storage.js';
import { Table, THREE_KINGS, type Options } from './table.js';

let storage: MemoryStorage;
beforeEach(() => (storage = new MemoryStorage()));
const open = (options: Options = {}) => new Table({ storage, variant: 'walkover', ...options });

describe('statistics', () => {
  it('count a game as played at its first move, and once only', () => {
    const table = open();
    table.dealer.newGame();
    expect(table.tally.played).to.equal(0);
    expect(table.turn(2).tally).to.include({ played: 1, won: 0 });
    expect(open().turn().tally.played).to.equal(1);
  });

  it('keep a streak until a game in progress is given up', () => {
    const table = open();
    table.win().dealer.newGame();
    table.dealer.newGame();
    table.win().dealer.newGame();
    expect(table.tally).to.include({ played: 2, won: 2, streak: 2 });
    table.turn().dealer.restart();
    expect(table.win().tally).to.include({ played: 4, won: 3, streak: 1, bestStreak: 2 });
  });

  it('keep a streak when the host, not the player, moves on to another seed', () => {
    open({ seed: 'won' }).win();
    open({ seed: 'left' }).turn();
    const table = open({ seed: 'next' });
    expect(table.tally.streak).to.equal(1);
    expect(table.turn().tally.streak).to.equal(1);
  });

  it('count nothing when a host loads its own record of the game in progress', () => {
    open({ seed: 'won' }).win();
    const table = open({ seed: 'next' }).turn();
    table.dealer.load(table.game.toRecord());
    expect(table.turn().tally).to.include({ played: 2, streak: 1 });
  });

  it('keep each variant apart, and a streak through a switch', () => {
    const table = open().win();
    table.dealer.newGame();
    table.turn().ask({ variant: 'klondike' });
    expect(table.turn().tally).to.include({ played: 1, won: 0 });
    table.ask({ variant: 'walkover' });
    expect(table.tally).to.include({ played: 2, streak: 1 });
  });

  it('keep the best time and the fewest moves, each from its own game', () => {
    const table = open();
    const moveCounts = [5000, 3000, 4000].map((timeMs, seed) => {
      table.dealer.newGame(seed);
      table.turn().nowMs += timeMs;
      return table.win().game.moveCount;
    });
    expect(table.tally).to.include({ bestTimeMs: 3000, fewestMoves: Math.min(...moveCounts) });
  });

  it('take no best from a game that began at a layout', () => {
    const { tally } = open().arrange('klondike', THREE_KINGS).win();
    expect(tally).to.include({ won: 1, bestTimeMs: 0, fewestMoves: 0 });
  });

  it('leave out a game won with "Show me"', () => {
    const table = open().win();
    table.dealer.newGame();
    table.session.move(finishingMoves(table.game.position)![0], 'show-me');
    expect(table.win().heard('win')[1].assisted).to.equal(true);
    expect(table.tally).to.include({ played: 1, won: 1, streak: 1 });
  });

  it('can be reset, even mid-game, without wins exceeding games', () => {
    const table = open().win();
    table.dealer.newGame();
    table.turn().session.statistics.reset('walkover');
    expect(table.tally).to.include({ played: 0, won: 0, bestStreak: 0, fewestMoves: 0 });
    expect(table.win().tally).to.include({ played: 1, won: 1 });
  });

  it('add up the results of two tabs', () => {
    const [first, second] = [open({ slot: 'a' }).turn(), open({ slot: 'b' }).turn()];
    first.win();
    second.win();
    expect(first.tally).to.include({ played: 2, won: 2 });
  });

  it('count a game once when two tabs both finish it', () => {
    const [first, second] = [open().turn(), open()];
    first.win();
    expect(second.win().tally).to.include({ played: 1, won: 1 });
  });

  it('are set aside and begun again when damaged', () => {
    storage.setItem('solitaire-game:statistics:walkover', '{"version":1,"played":"many"}');
    const table = open().turn();
    expect(table.heard('game-error')[0].message).to.contain('played is damaged');
    expect(table.tally.played).to.equal(1);
    expect(keysOf(storage, 'set-aside')).to.have.length(1);
  });

  it('never show more wins than games, whatever two tabs do', () => {
    const below = seededRandom(1);
    const tabs = [0, 1].map(() => open().arrange('klondike', THREE_KINGS));
    const actions = [
      (tab: Table) => finishingMoves(tab.game.position) && tab.win(),
      ({ session, game }: Table) =>
        session.move(finishingMoves(game.position)?.[0] as never, 'show-me'),
      ({ session }: Table) => session.undo(),
      ({ session }: Table) => session.redo(),
      ({ session }: Table) => session.followOtherTab(),
      ({ dealer }: Table) => dealer.restart(),
      ({ session }: Table) => below(10) || session.statistics.reset('klondike'),
    ];
    let mostWins = 0;
    for (let step = 0; step < 2000; step++) {
      actions[below(actions.length)](tabs[below(2)]);
      const { played, won, bestStreak, streak } = tabs[0].tally;
      expect(played >= won && won >= bestStreak && bestStreak >= streak, `${step}`).to.equal(true);
      mostWins = Math.max(mostWins, won);
    }
    expect(mostWins).to.be.above(3);
  });
});
