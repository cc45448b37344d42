import { expect } from 'chai';
import { deal, legalMoves } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { countMoves, readMoves, writeMoves } from '../../src/storage/move-text.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { playAtRandom } from '../support/random-play.js';
import { THREE_KINGS, Visit } from '../support/visit.js';

const variant = 'klondike-vegas';
const moveHome = (seed: string) =>
  legalMoves(deal(variant, seed)).find(({ to }) => to.startsWith('foundation'));
const seed = [...'0123456789'].find(moveHome)!;

describe('the running total of Vegas', () => {
  it('takes the stake at the first move, and follows the game on the table', () => {
    const visit = new Visit({ variant, seed });
    expect([visit.state.score, visit.tally.winnings]).to.eql([-52, 0]);
    expect(visit.play('s>w:3').tally.winnings).to.equal(-52);
    visit.move(moveHome(seed)!);
    expect(visit.tally.winnings).to.equal(-47);
  });

  it('keeps what a game had made when it was given up, over a reload and in a backup', () => {
    const storage = new MemoryStorage();
    const visit = new Visit({ variant, seed, storage });
    visit.play('s>w:3').move(moveHome(seed)!);
    visit.newGame('other').play('s>w:3').newGame('third');
    expect(new Visit({ variant, storage }).tally.winnings).to.equal(-99);
    const backup = visit.session.exportData();
    expect(new Visit({ variant }).import(backup).import(backup).tally.winnings).to.equal(-99);
  });

  it('counts a game that is brought back once, as it last stood', () => {
    const visit = new Visit({ variant, seed }).play('s>w:3').newGame('other');
    visit.resume(visit.snapshot.savedGames.givenUp[0]).move(moveHome(seed)!);
    expect(visit.newGame('third').tally.winnings).to.equal(-47);
  });

  it('keeps what an unfinished game has made while another is played', () => {
    const visit = new Visit({ variant, seed }).play('s>w:3');
    visit.move(moveHome(seed)!);
    visit.send({ type: 'open-deal', variant, seed: 'other' });
    expect(visit.tally.winnings).to.equal(-47);
  });

  it('falls again with an undo, also in a game that was brought back', () => {
    const storage = new MemoryStorage();
    const visit = new Visit({ variant, seed, storage }).play('s>w:3');
    visit.move(moveHome(seed)!);
    const seenElsewhere = () => new Visit({ storage }).session.statistics(variant).winnings;
    expect(seenElsewhere()).to.equal(-47);
    const earlier = visit.session.exportData();
    visit.newGame('other').resume(visit.snapshot.savedGames.givenUp[0]).send({ type: 'undo' });
    expect(seenElsewhere()).to.equal(-52);
    expect(visit.newGame('third').import(earlier).tally.winnings).to.equal(-52);
  });

  it('pays for a day’s deal once', async () => {
    const visit = new Visit({ variant, daily: true });
    const { moves } = await solve(visit.snapshot.game!.position);
    for (let round = 0; round < 2; round++) {
      for (const move of moves) visit.move(move);
      expect(visit.tally).to.include({ won: 1, winnings: 208 });
      visit.send({ type: 'restart' });
    }
  });

  it('leaves out a game from a layout, and is not there in other games', () => {
    expect(new Visit({ variant }).arrange(variant, THREE_KINGS).win().tally.winnings).to.equal(0);
    expect(new Visit().turn().tally).not.to.have.property('winnings');
  });
});

it('a saved game of Pyramid keeps its pairs', () => {
  const { moves } = playAtRandom(deal('pyramid', 3), 60, 3);
  expect(moves.filter((move) => move.with)).not.to.eql([]);
  const text = writeMoves(moves, [2]);
  expect([readMoves(text), countMoves(text)]).to.eql([{ moves, joined: [2] }, moves.length]);

  const storage = new MemoryStorage();
  const visit = new Visit({ variant: 'pyramid', seed: '3', storage });
  for (const move of moves) visit.move(move);
  expect(new Visit({ variant: 'pyramid', seed: '3', storage }).record.moves).to.eql(moves);
});
