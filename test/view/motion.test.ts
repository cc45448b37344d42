import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { carry, drag, gripOf, pathOf } from '../element/support/gestures.js';
import {
  arrange,
  frames,
  mount,
  mountAt,
  settle,
  until,
  type Game,
} from '../element/support/page.js';
import { dialogTitle, part, parts } from '../element/support/parts.js';
import { LAST_CARD, MID_GAME, play } from '../element/support/positions.js';
import { cardOn, cardsIn, expectShown, topOf } from '../element/support/table.js';
import { can, emulateMedia, keyboard, mouse, pointOf } from '../support/input.js';
import { seededRandom } from '../support/random-play.js';

const animations = (game: Game) => game.shadowRoot!.getAnimations();

/** Draws the latest change, and holds its animations at their start. */
async function freeze(game: Game) {
  while (!(await game.updateComplete));
  for (const animation of animations(game)) animation.pause();
  return animations(game).length;
}

describe('animation', () => {
  it('carries a card, in its own node, from where it was', async () => {
    const game = await mountAt(MID_GAME);
    const card = topOf(game, 'tableau-0');
    for (const change of [() => play(game, 't0>t6'), () => game.undo(), () => game.redo()]) {
      const before = pointOf(card);
      change();
      await freeze(game);
      expect(pointOf(card).x).to.be.closeTo(before.x, 1);
      await settle(game);
      expect(Math.abs(pointOf(card).x - before.x)).to.be.above(300);
    }
  });

  it('deals from the stock, and turns an uncovered card', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 't0>t1');
    await freeze(game);
    const effects = topOf(game, 'tableau-0')
      .getAnimations()
      .map(({ effect }) => effect as KeyframeEffect);
    expect(effects.some((effect) => 'scale' in { ...effect.getKeyframes()[0] })).to.equal(true);
    game.newGame();
    await freeze(game);
    expect(pointOf(topOf(game, 'tableau-3')).x).to.be.closeTo(pointOf(part(game, 'stock')).x, 3);
  });

  it('shows a card’s back for the first half of its turn', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 't0>t1');
    await freeze(game);
    const back = () => getComputedStyle(topOf(game, 'tableau-0'), '::after').content !== 'none';
    expect(back()).to.equal(true);
    await settle(game);
    expect(back()).to.equal(false);
  });

  it('marks the card just moved, briefly', async () => {
    const game = await mountAt(MID_GAME);
    const card = topOf(game, 'tableau-0');
    const { boxShadow } = getComputedStyle(card);
    play(game, 't0>t1');
    await game.updateComplete;
    expect(getComputedStyle(card).boxShadow).not.to.equal(boxShadow);
    await until(() => getComputedStyle(card).boxShadow === boxShadow);
  });

  /** When each of the cards sets off. */
  const starts = (cards: Element[]) =>
    cards.map((card) => {
      const effects = card.getAnimations().map(({ effect }) => effect as KeyframeEffect);
      return effects.find((effect) => 'translate' in { ...effect.getKeyframes()[0] })!.getTiming()
        .delay!;
    });
  const expectOneByOne = (times: number[]) =>
    expect([...new Set(times)].sort((a, b) => a - b)).to.eql(times);

  it('sends the cards that auto-play takes home one by one, after the move', async () => {
    const game = await mountAt({ columns: ['2S AS 9H', 'TC'] }, 'auto-play');
    const cards = cardsIn(game, 'tableau-0').reverse();
    play(game, 't0>t1');
    await freeze(game);
    expectOneByOne(starts(cards));
  });

  it('deals Spider’s row, and takes its complete run away, card by card', async () => {
    const columns = [
      'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S',
      '9H AS',
      ...'2H 3H 4H 5H 6H 7H 8H'.split(' '),
      'KD QD JD',
    ];
    const game = await arrange(await mount(), { columns }, 'spider');
    const run = [topOf(game, 'tableau-1'), ...cardsIn(game, 'tableau-0').reverse()];
    play(game, 't1>t0');
    await freeze(game);
    expectOneByOne(starts(run));
    expect(run.filter((card) => !card.childElementCount).length, 'cards with no face').to.equal(0);

    await settle(game);
    play(game, 't9>t0');
    await settle(game);
    play(game, 's>t0:10');
    await freeze(game);
    expectOneByOne(starts(columns.map((_, index) => topOf(game, `tableau-${index}`))));
  });

  it('moves only the cards whose place has changed', async () => {
    const game = await mountAt(MID_GAME);
    const run = cardsIn(game, 'tableau-3').slice(-3).map(cardOn);
    play(game, 't3>t4:3');
    await freeze(game);
    const gliding = animations(game)
      .map(({ effect }) => effect as KeyframeEffect)
      .filter((effect) => 'translate' in { ...effect.getKeyframes()[0] });
    expect(gliding.map(({ target }) => cardOn(target!))).to.have.members(run);
  });

  it('keeps a card over all others while it flies, and no longer', async () => {
    const game = await mountAt(MID_GAME);
    const card = topOf(game, 'tableau-0');
    const layerOf = (node: Element) => Number(getComputedStyle(node).zIndex);
    play(game, 't0>t6');
    await freeze(game);
    const others = parts(game, 'card').filter((node) => node !== card);
    expect(layerOf(card)).to.be.above(Math.max(...others.map(layerOf)));
    for (const animation of animations(game)) animation.play();
    await until(() => !animations(game).length);
    expect(layerOf(card)).to.equal(cardsIn(game, 'tableau-6').length);
  });

  it('glides a card back from a refused drop', async () => {
    const game = await mountAt(MID_GAME);
    const card = topOf(game, 'tableau-0');
    const end = await carry(game, 't0>t5');
    const startedAt = new Promise<number>((resolve) =>
      addEventListener('pointerup', () => void freeze(game).then(() => resolve(pointOf(card).x)), {
        once: true,
      }),
    );
    await mouse.up();
    expect(await startedAt).to.be.closeTo(end.x, 2);
    await expectShown(game);
  });

  it('never blocks input: a card still in flight is found where it is going', async () => {
    const game = await mountAt(MID_GAME);
    const path = pathOf(game, 't0>t1');
    game.restart();
    expect(await freeze(game)).to.be.above(0);
    await mouse.drag(...path);
    expect(game.layout.tableau[1].up).to.eql(['8H', '7S']);
  });

  it('ends with every card in place and in reach after undo and redo are hammered', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 't0>t1', 't3>t4:3', 'w>t5', 't2>f0', 's>w', 't1>t0:2');
    const below = seededRandom(1);
    for (let step = 0; step < 80; step++) {
      game[below(2) ? 'undo' : 'redo']();
      await (below(4) ? game.updateComplete : frames(1));
    }
    part(game, 'stock').focus();
    await keyboard.press(...'zzzzzzyyyyzzyyyy');
    await until(() => !animations(game).length);
    await expectShown(game);
    await drag(game, 't0>t6');
    expect(game.layout.tableau[6].up).to.eql(['8C', '7S']);
  });

  it('leaves the page idle once it is over', async () => {
    const game = await mount();
    game.newGame();
    await game.updateComplete;
    await until(() => !animations(game).length);
    const changes: unknown[] = [];
    const observer = new MutationObserver((records) => changes.push(...records));
    observer.observe(game.shadowRoot!, {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    await frames(20);
    observer.disconnect();
    expect(changes.length).to.equal(0);
  });
});

describe('the celebration', () => {
  /** Holds it once so many cards have left. */
  async function celebrate(cards = 8) {
    const game = await mountAt(LAST_CARD, 'style="width:500px;height:400px"');
    part(game, 'stock').focus();
    play(game, 't0>f3');
    await until(
      () => parts(game, 'card').filter((card) => card.getAnimations().length).length >= cards,
    );
    await freeze(game);
    return game;
  }

  it('stays inside the element’s box', async () => {
    const game = await celebrate(24);
    const { scrollWidth, scrollHeight } = document.documentElement;
    for (let time = 0; time < 6000; time += 500) {
      for (const animation of animations(game)) animation.currentTime = time;
      expect(document.documentElement).to.include({ scrollWidth, scrollHeight });
    }
    expect(getComputedStyle(part(game, 'board')).overflow).to.be.oneOf(['clip', 'hidden']);
  });

  const inputs: Record<string, (game: Game) => Promise<void>> = {
    'a click where the next game’s button will be': (game) => mouse.click(part(game, 'primary')),
    'a key': () => keyboard.press('k'),
  };
  for (const [name, input] of Object.entries(inputs)) {
    it(`is skipped by ${name}, leaving the win on show`, async () => {
      const game = await celebrate();
      const heard = watch(game);
      await input(game);
      expect(
        animations(game).filter((animation) => !('animationName' in animation)).length,
      ).to.equal(0);
      expect([dialogTitle(game), heard.names()]).to.eql(['You won!', []]);
    });
  }
});

(can.emulateMedia ? describe : describe.skip)('with reduced motion', () => {
  before(() => emulateMedia({ reducedMotion: 'reduce' }));
  after(() => emulateMedia());

  it('nothing moves by itself, from the deal to the win', async () => {
    const game = await mountAt(LAST_CARD);
    const steps = [
      () => game.restart(),
      () => game.hint(),
      () => mouse.drag(gripOf(game, 'tableau-0'), part(game, 'stock')),
      () => play(game, 't0>f3'),
    ];
    for (const step of steps) {
      await step();
      expect(await freeze(game), `${step}`).to.equal(0);
    }
    expect(dialogTitle(game)).to.equal('You won!');
  });
});
