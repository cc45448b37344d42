import { expect } from 'chai';
import { applyMove, dailySeed, deal, replay, toLayout, type Position } from '../../src/engine.js';
import { decide } from '../../src/solvers/decide.js';
import { limitSteps } from '../../src/solvers/steps.js';
import { bruteForce } from '../solvers/brute-force.js';
import { randomEndgame } from '../solvers/endgames.js';
import { finish, positionsAlong } from '../solvers/run.js';
import { layoutOf, type Sketch } from '../support/arrange.js';
import { Visit } from '../support/visit.js';
import { sampleOf, SCALE, scaled } from '../support/scale.js';

const autoPlaying = (variant: string, sketch: Sketch) =>
  new Visit({ defaults: { autoPlay: true } }).arrange(variant, sketch);

describe('turning auto-play on', () => {
  it('acts at once, and one undo takes it back', () => {
    const visit = new Visit().arrange('klondike', { columns: ['9D AS', '9H AC'] });
    const { layout } = visit;
    visit.send({ type: 'prefer', choices: { autoPlay: true } });
    expect(visit.layout.foundations.flat()).to.have.members(['AS', 'AC']);
    expect(visit.send({ type: 'undo' }).layout).to.eql(layout);
  });
});

describe('auto-play', () => {
  const sketch: Sketch = { columns: ['9C | AH', '2H 8S', '9D', '3H'] };

  it('sends freed cards home, and undoes and redoes them with the move that freed them', () => {
    const visit = autoPlaying('klondike', sketch).play('t1>t2');
    expect(visit.heard('move').map(({ cause, cards }) => `${cause} ${cards}`)).to.eql([
      'player 8S',
      'auto-play AH',
      'auto-play 2H',
    ]);
    expect(toLayout(replay(visit.record))).to.eql(visit.layout);
    visit.undo();
    expect(visit.layout).to.eql(layoutOf('klondike', sketch));
    visit.redo();
    expect(visit.game.moveCount).to.equal(3);
  });

  it('is off until the host or the player asks for it', () => {
    expect(new Visit().arrange('klondike', sketch).play('t1>t2').game.moveCount).to.equal(1);
  });

  it('leaves a card that the player has just taken back', () => {
    const visit = autoPlaying('klondike', { columns: ['2S'], home: 'AH' }).play('f0>t0');
    expect(visit.layout.tableau[0].up).to.eql(['2S', 'AH']);
  });

  it('leaves a card whose twin may still need it, and the waste of a game that turns three', () => {
    const twins = autoPlaying('threes-company', { columns: ['5H'], home: '4H 3H', stock: '9C' });
    const threes = autoPlaying('klondike-draw-three', { stock: 'AH 9C 9D' });
    expect([twins.turn(), threes.play('s>w:3')].map(({ game }) => game.moveCount)).to.eql([1, 1]);
  });

  it('never loses a game that brute force can win, under random rules', () => {
    let checked = 0;
    for (let seed = 0; seed < scaled(500); seed++) {
      const position = randomEndgame(seed);
      const move = position.ruleset.safeMove(position);
      if (!move || bruteForce(position, 300) !== 'winnable') continue;
      expect(bruteForce(applyMove(position, move)), `seed ${seed}`).to.equal('winnable');
      checked++;
    }
    expect(checked).to.be.above(50 * SCALE);
  });

  const games = ['threes-company', 'thumb-and-pouch', 'klondike', 'klondike-draw-three'];
  for (const variant of [...games, 'chinaman', 'forty-thieves', 'deuces', 'freecell']) {
    it(`never loses a game of ${variant} that the solver has won`, () => {
      const solved = (position: Position) => finish(limitSteps(decide(position), 30_000));
      const start = deal(variant, dailySeed(variant, '2027-01-01'));
      const afterSafeMoves = positionsAlong(start, solved(start)!.moves).flatMap((position) => {
        const move = position.ruleset.safeMove(position);
        return move ? [applyMove(position, move)] : [];
      });
      const verdicts = sampleOf(afterSafeMoves).map((position) => solved(position)?.verdict);
      expect(verdicts).to.include('winnable').and.not.include('unwinnable');
    });
  }
});
