import { expect } from '@open-wc/testing';
import type { PileId } from '../../src/engine.js';
import { accessibilityTree, can, keyboard, type AccessibleNode } from '../support/input.js';
import { movesByHand } from './support/by-hand.js';
import { arrowsAround, drag } from './support/gestures.js';
import { mount, mountAt, settle, type Game } from './support/page.js';
import { part, spoken } from './support/parts.js';
import { MAIN_GAMES, MID_GAME, play, shortestWin } from './support/positions.js';

const flatten = (node: AccessibleNode): AccessibleNode[] => [
  node,
  ...node.children.flatMap(flatten),
];

/** Presses any keys, then gives all that a screen reader knows of the page. */
async function listen(...keys: string[]) {
  await keyboard.press(...keys);
  await settle(document.querySelector('solitaire-game')!);
  const nodes = flatten(await accessibilityTree());
  const live = nodes.find(({ role }) => role === 'status')!;
  return {
    nodes,
    focus: nodes.findLast(({ properties }) => properties.focused)!,
    cardsIn: (pile: string) =>
      nodes
        .map(({ name }) => name.split(', '))
        .filter(([, where]) => where === pile.toLowerCase())
        .map(([card]) => card),
    announcement: flatten(live)
      .map(({ name }) => name)
      .join(''),
  };
}

function spokenName(pile: PileId) {
  const [kind, index] = pile.split('-');
  if (kind === 'waste') return 'Waste';
  return `${kind === 'tableau' ? 'Column' : 'Foundation'} ${Number(index) + 1}`;
}

/** The names of the piles in the order that the right arrow visits them, from Home. */
async function takeTour() {
  const tour: string[] = [];
  for (let key = 'Home'; ; key = 'ArrowRight') {
    const { focus } = await listen(key);
    const name = /(stock|waste|foundation \d|column \d)/i
      .exec(focus.name)![0]
      .replace(/^./, (first) => first.toUpperCase());
    if (tour.includes(name)) return tour;
    tour.push(name);
  }
}

/** A digit reaches a column, and the arrows any other pile. */
function keysTo(pile: string, tour: string[]) {
  const [kind, number] = pile.split(' ');
  return kind === 'Column' ? [number] : ['Home', ...arrowsAround(tour.indexOf(pile), tour.length)];
}

describe('the live region', () => {
  async function after(game: Game, action: () => unknown) {
    await action();
    await settle(game);
    return spoken(game);
  }

  it('is silent about the deal that comes with the page', async () => {
    expect(spoken(await mount())).to.equal('');
  });

  it('announces each move, uncovered card, turn, undo, refusal and deal', async () => {
    const game = await mountAt(MID_GAME);
    expect([
      await after(game, () => drag(game, 't3>t4:3')),
      await after(game, () => game.undo()),
      await after(game, () => play(game, 's>w')),
      await after(game, () => drag(game, 't0>f0')),
      await after(game, () => game.newGame()),
    ]).to.eql([
      '9 of spades and 2 more to Column 5. Uncovered 5 of clubs.',
      'Move taken back. 9 of spades and 2 more to Column 4.',
      'Turned 4 of spades. 36 left.',
      'Only an Ace goes here.',
      'New game of Thumb and Pouch. You gave up a game.',
    ]);
  });

  it('changes even when it has the same thing to say again', async () => {
    const game = await mountAt(MID_GAME);
    const region = game.shadowRoot!.querySelector('[role=status]')!;
    await drag(game, 't0>f0');
    const first = region.textContent;
    await drag(game, 't0>f0');
    expect(region.textContent).not.to.equal(first);
    expect(spoken(game)).to.equal(first);
  });
});

(can.accessibilityTree ? describe : describe.skip)('with only the accessibility tree', () => {
  it('cards say where they lie, pile by pile, and a pile with none to name is named itself', async () => {
    await mountAt(MID_GAME);
    const table = (await listen()).nodes.find(({ role }) => role === 'application')!;
    const names = flatten(table)
      .filter(({ role }) => role === 'button')
      .map(({ name }) => name);
    expect(table.name).to.equal('Thumb and Pouch');
    expect(table.description).to.contain('Arrow keys move');
    expect(names.slice(0, 3).join(' / ')).to.match(
      /^Stock, 37 cards, No redeal \/ Jack of diamonds, waste, on \w+ of \w+ \/ Foundation 1, empty$/,
    );
    expect(names.join(' / ')).to.contain(
      '9 of spades, column 4, on 1 face down / 8 of diamonds, column 4, on 9 of spades / 7 of clubs, column 4, on 8 of diamonds / Column 5, empty',
    );
  });

  it('no face-down card is named', async () => {
    await mountAt(MID_GAME);
    const names = (await listen()).nodes
      .map(({ name }) => name.split(',')[0])
      .filter((name) => /^\w+ of \w+$/.test(name));
    expect(names).to.have.length(9).and.not.include('5 of clubs');
  });

  for (const variant of MAIN_GAMES) {
    it(`a game of ${variant} is won, finding each card and place by its name`, async function () {
      this.timeout(600_000);
      const { layout, moves } = await shortestWin(variant);
      const game = await mount('style="width:320px"');
      game.load(layout);
      await settle(game);
      part(game, 'stock').focus();

      const tour = await takeTour();
      let heard = await listen();
      const byHand = movesByHand(moves);
      for (const [index, move] of moves.entries()) {
        if (!byHand.has(move)) {
          expect(game.move(move)).to.equal(true);
          if (byHand.has(moves[index + 1])) heard = await listen();
          continue;
        }
        const { from, to, count } = move;
        if (from === 'stock') {
          heard = await listen('d');
          const card = heard.cardsIn('Waste')[0];
          expect(heard.announcement).to.contain(`Turned ${card}.`);
          continue;
        }
        const [source, target] = [from, to].map(spokenName);
        const card = heard.cardsIn(source).at(-count)!;
        heard = await listen(...keysTo(source, tour), ...Array(count - 1).fill('ArrowUp'), 'Enter');
        expect([heard.focus.name.split(',')[0], heard.focus.properties.pressed]).to.eql([
          card,
          'true',
        ]);
        expect(heard.announcement).to.contain(`Picked up ${card}`);
        heard = await listen(...keysTo(target, tour), 'Enter');
        expect(heard.announcement).to.match(new RegExp(`^${card}.* to ${target}\\.`));
      }
      expect(heard.announcement).to.contain('You won!');
      const panel = heard.nodes.find(({ role }) => role === 'dialog')!;
      const heading = flatten(heard.focus).find(({ role }) => role === 'heading')!;
      expect([panel.name, heading.name]).to.eql(['You won!', 'You won!']);
      expect(flatten(panel).includes(heard.focus)).to.equal(true);
    });
  }
});
