import { expect } from '@open-wc/testing';
import { fromLayout } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { arrange, mount, mountAt, settle, until, type Game } from './support/page.js';
import { buttonNames, nameOf, part, parts, press, textOf } from './support/parts.js';
import { LAST_CARD, MID_GAME, play } from './support/positions.js';
import { boxOf } from './support/table.js';

/** Wins one deal, by a record that has taken so long, and gives the win panel's text. */
async function winAfter(game: Game, elapsedMs: number) {
  game.newGame('again');
  const { moves } = await solve(fromLayout(game.layout), { timeLimitMs: 30_000 });
  game.load({ ...game.save(), moves: moves.slice(0, -1), elapsedMs });
  game.move(moves.at(-1)!);
  await settle(game);
  return textOf(part(game, 'win-dialog'));
}

describe('the win panel', () => {
  it('is a low sheet at the foot of a phone, upright or on its side', async () => {
    const game = await mountAt(LAST_CARD, 'style="width:360px;height:590px"');
    play(game, 't0>f3');
    await settle(game);
    const [panel, toolbar] = ['win-dialog', 'toolbar'].map((name) => boxOf(part(game, name)));
    expect([panel.width, Math.round(toolbar.top - panel.bottom)]).to.eql([360, 0]);
    expect(panel.height).to.be.below(0.4 * 590);
    game.style.cssText = 'width:780px;height:360px';
    expect(boxOf(game).bottom - boxOf(part(game, 'win-dialog')).top).to.be.below(0.35 * 360);
  });

  it('names only the bests that were beaten', async () => {
    const game = await mount('variant="thumb-and-pouch"');
    expect(await winAfter(game, 300_000)).not.to.contain('New record');
    expect(await winAfter(game, 400_000)).to.contain('New record: Best streak');
    expect(await winAfter(game, 200_000)).to.contain('New record: Best time, Best streak');
  });

  it('offers today’s deal until that is won', async () => {
    const game = await mountAt(LAST_CARD);
    play(game, 't0>f3');
    await press(game, 'Today’s deal');
    for (const move of (await solve(fromLayout(game.layout), { timeLimitMs: 30_000 })).moves)
      game.move(move);
    play(await arrange(game, LAST_CARD), 't0>f3');
    await settle(game);
    expect(buttonNames(game, 'win-dialog')).to.include('New game').and.not.include('Today’s deal');
  });
});

describe('the second win', () => {
  it('bounces the cards along the foot of the table', async () => {
    const game = await mountAt(LAST_CARD);
    play(game, 't0>f3');
    play(await arrange(game, LAST_CARD), 't0>f3');
    await until(() =>
      parts(game, 'card rank-k').every(
        (card) => card.matches('[data-flying]') && card.getAnimations().length > 1,
      ),
    );
    const card = part(game, 'card rank-k clubs');
    const flight = card
      .getAnimations()
      .find(({ effect }) => effect!.getTiming().duration === 3000)!;
    flight.pause();
    const gaps = Array.from({ length: 100 }, (_, step) => {
      flight.currentTime = 30 * step;
      return boxOf(game).bottom - boxOf(card).bottom;
    });
    const bounces = gaps.filter((gap, at) => gap < gaps[at - 1] && gap <= gaps[at + 1]);
    expect(bounces).to.have.length(4);
    expect(Math.min(...gaps)).to.be.at.least(-1);
  });
});

describe('the table of all games', () => {
  it('has a row for each game that was played or is on offer, with its recent results', async () => {
    const game = await mount('variant="thumb-and-pouch" games="freecell"');
    await winAfter(game, 100_000);
    await winAfter(game, 200_000);
    const { score } = game.state;
    play(await arrange(game, MID_GAME), 's>w');
    game.newGame();
    game.variant = 'deuces';
    await press(game, 'Menu');
    const rows = [...part(game, 'dialog').querySelectorAll('tbody tr')];
    expect(rows.map((row) => textOf(row.firstElementChild))).to.eql([
      'Thumb and Pouch',
      'FreeCell',
      'Deuces',
    ]);
    const [, played, rate, best, average] = [...rows[0].children].map(textOf);
    expect([played, rate, best]).to.eql(['3', '67%', `${score}`]);
    expect(average).to.match(/^2:3\d$/);
    expect(nameOf(rows[0].querySelector('svg'))).to.equal('Lately won: 2 of 3');
  });
});
