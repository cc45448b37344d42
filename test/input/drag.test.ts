import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { carry, drag, gripOf, letGo, pathOf, shifted } from '../element/support/gestures.js';
import { arrange, frames, mountAt, settle, type Game } from '../element/support/page.js';
import { has, message, part } from '../element/support/parts.js';
import { MID_GAME, play } from '../element/support/positions.js';
import { boxOf, cardsThatAre, expectShown, pilesThatAre } from '../element/support/table.js';
import { can, keyboard, mouse, pointOf } from '../support/input.js';

describe('dragging with the mouse', () => {
  let game: Game;
  let heard: ReturnType<typeof watch>;

  beforeEach(async () => {
    game = await mountAt(MID_GAME);
    heard = watch(game);
  });

  /** Drags the 7 of spades to a share of the way between two places for it. */
  async function dropBetween(first: string, second: string, share: number) {
    const [grip, start] = pathOf(game, `t0>${first}`);
    const [, end] = pathOf(game, `t0>${second}`);
    await mouse.drag(grip, shifted(start, (end.x - start.x) * share, 0));
  }

  it('moves a card, a run and part of a run, from any kind of pile', async () => {
    const moves = ['w>t5', 't2>f0', 't3>t4:2', 't0>t1', 't3>t2'];
    await arrange(game, { ...MID_GAME, columns: MID_GAME.columns!.with(2, 'TD | AH') });
    for (const move of moves) await drag(game, move);
    game.undo();
    game.undo();
    game.undo();
    await drag(game, 'f0>t4');
    expect(heard.moves()).to.eql([...moves, 'f0>t4']);
    await expectShown(game);
  });

  it('carries the whole run under the pointer, above the rest', async () => {
    const before = pointOf(part(game, 'rank-7 clubs'));
    const grip = gripOf(game, 'tableau-3', 3);
    const end = await carry(game, 't3>t6:3');
    const after = pointOf(part(game, 'rank-7 clubs'));
    expect(cardsThatAre(game, 'dragging')).to.eql(['7C', '8D', '9S']);
    expect(after.x - before.x).to.be.closeTo(end.x - grip.x, 1.5);
    expect(after.y - before.y).to.be.closeTo(end.y - grip.y, 1.5);
    expect(game.shadowRoot!.elementFromPoint(end.x, end.y)!.part.value).to.contain('dragging');
  });

  it('leaves the card its node, its parent and its focus', async () => {
    const card = part(game, 'rank-7 spades');
    const { parentNode } = card;
    await carry(game, 't0>t1');
    await frames();
    const isKept = [card.parentNode === parentNode, game.shadowRoot!.activeElement === card];
    expect([card.part.contains('dragging'), ...isKept]).to.eql([true, true, true]);
  });

  it('lights the legal targets for as long as it lasts', async () => {
    await carry(game, 't0>t5');
    expect(pilesThatAre(game, 'drop-target')).to.eql(['tableau-1', 'tableau-4', 'tableau-6']);
    expect(cardsThatAre(game, 'drop-target')).to.eql(['8C', '8H']);
    await letGo(game);
    expect(has(game, 'drop-target')).to.equal(false);
  });

  it('lands on the legal pile that it overlaps most', async () => {
    for (const share of [0.4, 0.6]) {
      await arrange(game, { columns: ['2C | 7S', '', '8H', '8D'] });
      await dropBetween('t2', 't3', share);
    }
    expect(heard.moves()).to.eql(['t0>t2', 't0>t3']);
  });

  it('prefers a legal pile that it touches to an illegal one that it covers', async () => {
    await dropBetween('t5', 't6', 0.4);
    expect(heard.moves()).to.eql(['t0>t6']);
  });

  it('goes back from an illegal pile, and says what would go there', async () => {
    await drag(game, 't0>t5');
    expect(message(game)).to.equal('Only the Jack of clubs, diamonds, or hearts goes here.');
    await drag(game, 't0>f1');
    expect(message(game)).to.equal('Only an Ace goes here.');
    expect([heard.moves(), has(game, 'selected')]).to.eql([[], false]);
    await expectShown(game);
  });

  it('goes back from bare table, and from a nudge', async () => {
    const grip = gripOf(game, 'tableau-0');
    await mouse.drag(grip, { x: 400, y: boxOf(game).bottom - 10 });
    await settle(game);
    await mouse.drag(grip, shifted(grip, 12, 0));
    await expectShown(game);
    expect([heard.moves(), has(game, 'selected')]).to.eql([[], false]);
  });

  it('refuses a covered card whose rank fits a foundation', async () => {
    await arrange(game, { columns: ['2H AS', '5C AD 9H'], home: 'AH', waste: 'AC 9C' });
    await drag(game, 't0>f0:2');
    expect(message(game)).to.equal('A foundation takes one card at a time.');
    await drag(game, 't1>f1:2');
    expect(message(game)).to.equal('Those cards are not a run.');
    const buried = part(game, 'rank-a clubs');
    await mouse.drag(
      shifted(pointOf(buried), 6 - boxOf(buried).width / 2, 0),
      part(game, 'foundation-2'),
    );
    await expectShown(game);
    expect([message(game), heard.moves()]).to.eql(['That card is covered.', []]);
  });

  it('does not lift a face-down card', async () => {
    await drag(game, 't0>t4:2');
    expect([message(game), heard.moves()]).to.eql(['That card is face down.', []]);
  });

  it('selects no text on the page', async () => {
    game.parentElement!.prepend('Some of the host’s text');
    await mouse.drag(gripOf(game, 'tableau-0'), { x: 10, y: 12 });
    expect(`${getSelection()}`).to.equal('');
  });

  const stray = (type: string, init = {}) =>
    game.dispatchEvent(new PointerEvent(type, { pointerId, bubbles: true, ...init }));
  let pointerId: number;
  addEventListener('pointerdown', (event) => (pointerId = event.pointerId), true);

  const interruptions: Record<string, () => unknown> = {
    Escape: () => keyboard.press('Escape'),
    'a cancelled pointer': () => stray('pointercancel'),
    'the window losing focus': () => dispatchEvent(new FocusEvent('blur')),
    'a dialog': () => keyboard.press('w', 'Escape'),
    'a move by a script': () => play(game, 's>w'),
    'a key that turns the stock': () => keyboard.press('d'),
    'a restart': () => game.restart(),
    'a change to a smaller game and back': async () => {
      game.variant = 'canfield';
      await settle(game);
      await arrange(game, MID_GAME);
    },
    'a move to another parent': () => game.parentElement!.append(game),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is ended by ${name}, with nothing floating or locked`, async () => {
      const end = await carry(game, 't0>t1');
      await interrupt();
      await mouse.move(shifted(end, 3, 3));
      await expectShown(game);
      await letGo(game);
      expect([game.layout.tableau[0].up, has(game, 'selected')]).to.eql([['7S'], false]);
      await drag(game, 't0>t6');
      expect(heard.moves().at(-1)).to.equal('t0>t6');
    });
  }

  it('ends when the button is let go outside the element', async () => {
    await mouse.drag(gripOf(game, 'tableau-0'), { x: 1, y: 1 });
    await mouse.move(gripOf(game, 'tableau-1'));
    await expectShown(game);
    expect(heard.moves()).to.eql([]);
  });

  (can.leaveWindow ? it : it.skip)('ends when let go outside the window', async () => {
    await mouse.drag(gripOf(game, 'tableau-0'), { x: -80, y: 900 });
    await mouse.move(gripOf(game, 'tableau-1'));
    await expectShown(game);
    expect(heard.moves()).to.eql([]);
  });

  (can.otherButtons ? it : it.skip)('outlives a right click on the way', async () => {
    await carry(game, 't0>t1');
    await mouse.down('right');
    await mouse.up('right');
    await letGo(game);
    await expectShown(game);
    expect(heard.moves()).to.eql(['t0>t1']);
  });
});
