import { expect } from 'chai';
import { applyMove, deal, isWon, type Move, type Position } from '../../../src/engine.js';
import { cardsMoved, countLiftable, usesStock } from '../../../src/engine/moves.js';
import { topCard } from '../../../src/engine/piles.js';
import { countCards, hasUnseenStock, pilesOf } from '../../../src/engine/position.js';
import { playerFor } from '../../../src/solvers/coach/choose-player.js';
import { findOdds, reasonFor } from '../../../src/solvers/coach/index.js';
import { lineToNewCard } from '../../../src/solvers/coach/player.js';
import type { Reason } from '../../../src/solvers/coach/types.js';
import { reshuffled } from '../../../src/solvers/coach/unseen.js';
import { decide } from '../../../src/solvers/decide.js';
import { arrange, move } from '../../support/arrange.js';
import { playAtRandom, SHORT_GAMES } from '../../support/random-play.js';
import { scaled } from '../../support/scale.js';
import { adviceAt, followAdvice } from '../coach/follow.js';
import { finish, isStuck, positionsAlong } from '../run.js';

const AIMS: Record<string, string[]> = {
  pyramid: ['clearsTable', 'reaches', 'thinsStock', 'turnsStock', 'uncovers'],
  tripeaks: ['clearsTable', 'playsInARow', 'turnsStock', 'uncovers'],
  golf: ['clearsTable', 'playsInARow', 'turnsStock', 'uncovers'],
};

function isTrue({ aim, card }: Reason, position: Position, moves: Move[]): boolean {
  const along = positionsAlong(position, moves);
  const fewer = (...kinds: ('stock' | 'waste' | 'tableau')[]) =>
    kinds.reduce((sum, kind) => sum + countCards(position, kind) - countCards(along[1], kind), 0);
  const coveredIn = (table: Position) =>
    pilesOf(table, 'tableau').reduce(
      (sum, pile) => sum + pile.pieces.length - countLiftable(table, pile),
      0,
    );
  const isPlayed = moves.some(
    (each, at) => !usesStock(each) && cardsMoved(along[at], each).includes(card!),
  );
  const shows = position.piles.some((pile) => topCard(pile) === card);
  const truths: Partial<Record<Reason['aim'], boolean>> = {
    turnsStock: usesStock(moves[0]) && hasUnseenStock(position),
    reaches: usesStock(moves[0]) && isPlayed && !shows,
    uncovers: coveredIn(along[1]) < coveredIn(position),
    playsInARow: moves.length > 1 && !moves.slice(0, 2).some(usesStock),
    clearsTable: fewer('tableau') > 0,
    thinsStock: fewer('stock', 'waste') > 0,
  };
  return !!truths[aim];
}

for (const game of SHORT_GAMES) {
  describe(`the coach in ${game}`, () => {
    it('has quick and casual players that no unseen card sways', () => {
      for (let seed = 0; seed < scaled(40); seed++) {
        for (const position of playAtRandom(deal(game, seed), 40, seed).positions) {
          for (const player of [0, 27].map((whim) => playerFor(position.ruleset, whim))) {
            const [line, again] = [position, reshuffled(position, `${seed}`)].map((each) =>
              finish(lineToNewCard(each, player)),
            );
            expect(again).to.deep.equal(line);
          }
        }
      }
    });

    it('gives the same odds however the unseen cards lie', () => {
      const start = deal(game, 'odds');
      expect(finish(findOdds(reshuffled(start, 'x')))).to.deep.equal(finish(findOdds(start)));
    });

    it('gives only true reasons, for every move of its lines', () => {
      const aims = new Set<string>();
      for (let seed = 0; seed < scaled(150); seed++) {
        for (const { position, moves } of followAdvice(deal(game, seed)).asked) {
          positionsAlong(position, moves.slice(0, -1)).forEach((here, at) => {
            const reason = reasonFor(here, moves.slice(at));
            if (!reason) return;
            expect(isTrue(reason, here, moves.slice(at)), `${seed}: ${reason.aim}`).to.equal(true);
            aims.add(reason.aim);
          });
        }
      }
      expect([...aims].sort()).to.deep.equal(AIMS[game]);
    });

    it('runs out of advice only at a win or a dead end', () => {
      for (let seed = 0; seed < scaled(100); seed++) {
        const { position, moves } = followAdvice(deal(game, seed)).asked.at(-1)!;
        const end = moves.reduce(applyMove, position);
        expect(isWon(end) || isStuck(end), `deal ${seed}`).to.equal(true);
        expect(finish(decide(end)).verdict).to.equal(isWon(end) ? 'winnable' : 'unwinnable');
      }
    });
  });
}

describe('the coach’s choices', () => {
  it('take the longer run in Golf', () => {
    const position = arrange('golf', {
      columns: ['4S', '6S', '7S', '8S'],
      stock: '2C 3C 5C 9C TC',
      waste: '5H',
      rest: 'waste',
    });
    expect(adviceAt(position).slice(0, 3)).to.deep.equal(['t1>w', 't2>w', 't3>w'].map(move));
  });

  it('win before the stock has been seen', () => {
    const sketch = { columns: ['4S', '3S'], stock: '9C 9D', waste: '5H', rest: 'waste' } as const;
    expect(adviceAt(arrange('golf', sketch))).to.deep.equal(['t0>w', 't1>w'].map(move));
  });

  it('keep the only partner of the peak of a pyramid', () => {
    // Every other Six lies over the peak, so a Seven there needs the one in the stock.
    const [withSeven, withFive] = ['7S', '5S'].map((peak) => {
      const columns = [peak, '6C', '6D', '6H', '2C', '7H', '4C'];
      return adviceAt(arrange('pyramid', { columns, stock: '6S' }))[0];
    });
    expect(withSeven).to.deep.equal(move('s>w'));
    expect(withFive).to.deep.equal({ ...move('t5>f0'), with: 'stock' });
  });
});
