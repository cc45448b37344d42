import { expect } from 'chai';
import { deal, type Position } from '../../../src/engine.js';
import { coachWins } from '../../../src/solvers/coach/advice.js';
import { countUnseen } from '../../../src/solvers/coach/unseen.js';
import { findProgress, isProgress } from '../../../src/solvers/stuck.js';
import { ALL_GAMES } from '../../support/random-play.js';
import { scaled } from '../../support/scale.js';
import { randomEndgame } from '../endgames.js';
import { finish, positionsAlong } from '../run.js';
import { firstOnly, followAdvice } from './follow.js';

function checkWholeLines(start: Position, label: string) {
  const { outcome, asked } = followAdvice(start);
  for (const { position, moves } of asked) {
    const along = positionsAlong(position, moves);
    const end = along.pop()!;
    const unseen = countUnseen(position);
    expect(countUnseen(along.at(-1)!), `${label} goes on after a card shows`).to.equal(unseen);
    expect(
      countUnseen(end) < unseen || isProgress(position, end),
      `${label} gains nothing`,
    ).to.equal(true);
  }
  expect(outcome, label).to.equal(finish(coachWins(start)) ? 'won' : 'lost');
  return asked.length;
}

describe('following fair advice', () => {
  for (const game of ALL_GAMES) {
    it(`reaches a new card or makes progress with each legal line of ${game}`, () => {
      expect(checkWholeLines(deal(game, 1), game), 'lines checked').to.be.above(0);
    });

    it(`never loops in ${game} when asked again after each move`, () => {
      const { outcome, asked } = followAdvice(deal(game, 3), firstOnly);
      expect(outcome).to.not.equal('loop');
      expect(asked.length).to.be.above(1);
    });
  }

  for (const [game, seed] of [
    ['chinaman', 1],
    ['klondike', 5],
  ] as const) {
    it(`goes on in ${game}:${seed} for as long as any move makes progress`, () => {
      const { outcome, asked } = followAdvice(deal(game, seed));
      const { position, moves } = asked.at(-1)!;
      const end = positionsAlong(position, moves).at(-1)!;
      expect(outcome === 'won' || finish(findProgress(end)) === 'none').to.equal(true);
    });
  }

  it('sends no card home only to take it straight back', () => {
    for (const { moves } of followAdvice(deal('klondike', 5)).asked) {
      const isDetour = moves.some(
        ({ to }, at) => to.startsWith('foundation') && moves[at + 1]?.from === to,
      );
      expect(isDetour, JSON.stringify(moves)).to.equal(false);
    }
  });

  it('does both under random rules', () => {
    for (let seed = 0; seed < scaled(100); seed++) {
      const start = randomEndgame(seed);
      checkWholeLines(start, `endgame ${seed}`);
      expect(followAdvice(start, firstOnly).outcome, `endgame ${seed}`).to.not.equal('loop');
    }
  });
});
