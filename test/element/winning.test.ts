import { expect } from '@open-wc/testing';
import { isWon, replay, type Move } from '../../src/engine.js';
import { usesStock } from '../../src/engine/moves.js';
import { move as parseMove } from '../support/arrange.js';
import { fixtureJson } from '../support/fixtures.js';
import { keyboard } from '../support/input.js';
import { ALL_GAMES } from '../support/random-play.js';
import { movesByHand } from './support/by-hand.js';
import { watch } from './support/events.js';
import { arrowsAround, clickCard, drag } from './support/gestures.js';
import { mount, mountIn, settle, tag, type Game } from './support/page.js';
import { click, dialogTitle, has, part, parts, togglePicking } from './support/parts.js';
import { MAIN_GAMES, shortestWin } from './support/positions.js';
import { expectShown } from './support/table.js';

interface Player {
  width: number;
  begin?(game: Game): Promise<unknown>;
  make(game: Game, move: Move): Promise<unknown>;
}

/** The piles in the order that the right arrow visits them, from Home. */
let tour: string[];

async function takeTour(game: Game) {
  tour = [];
  for (const [index] of parts(game, 'pile').entries()) {
    await keyboard.press(index ? 'ArrowRight' : 'Home');
    await settle(game);
    tour.push(game.shadowRoot!.activeElement!.getAttribute('data-pile')!);
  }
}

/** A digit reaches a column, and the arrows any other pile. */
function goTo(pile: string) {
  const [kind, index] = pile.split('-');
  if (kind === 'tableau') return keyboard.press(`${Number(index) + 1}`);
  return keyboard.press('Home', ...arrowsAround(tour.indexOf(pile), tour.length));
}

const players: Record<string, Player> = {
  'by dragging with the mouse': {
    width: 700,
    make(game, move) {
      if (!usesStock(move)) return drag(game, move);
      return has(game, 'draw') ? click(game, part(game, 'draw')) : clickCard(game, 'stock');
    },
  },
  'by taps alone': {
    width: 320,
    begin: togglePicking,
    async make(game, { from, to, count }) {
      await clickCard(game, from, count);
      if (from !== 'stock') await clickCard(game, to);
    },
  },
  'by keyboard alone': {
    width: 320,
    async begin(game) {
      game.parentElement!.querySelector('input')!.focus();
      await keyboard.press('Tab');
      await takeTour(game);
    },
    async make(game, { from, to, count }) {
      if (from === 'stock') return keyboard.press('d');
      await goTo(from);
      await keyboard.press(...Array(count - 1).fill('ArrowUp'), 'Enter');
      await goTo(to);
      await keyboard.press('Space');
    },
  },
};

for (const variant of MAIN_GAMES) {
  describe(`a game of ${variant}`, function () {
    this.timeout(600_000);

    for (const [manner, player] of Object.entries(players)) {
      const isWhole = variant === 'thumb-and-pouch' && manner === 'by dragging with the mouse';

      it(`is won ${manner}${isWhole ? ', from the first move to the last' : ''}`, async () => {
        const { layout, moves } = await shortestWin(variant);
        const game = await mountIn(`<input style="position:fixed;top:-99px">${tag()}`);
        game.style.width = `${player.width}px`;
        game.load(layout);
        const heard = watch(document);
        await player.begin?.(game);
        const byHand = isWhole ? new Set(moves) : movesByHand(moves);
        for (const [index, move] of moves.entries()) {
          if (!byHand.has(move)) {
            expect(game.move(move)).to.equal(true);
            continue;
          }
          await settle(game);
          await player.make(game, move);
          await settle(game);
          expect(heard.of('move').at(-1)).to.include({
            ...move,
            cause: 'player',
            moveCount: index + 1,
          });
        }
        expect(heard.names()).to.eql([...moves.map(() => 'move'), 'win']);
        expect(isWon(replay(heard.of('win')[0].record))).to.equal(true);
        await expectShown(game);
        expect(dialogTitle(game)).to.equal('You won!');
      });
    }
  });
}

describe('each of the other games', () => {
  for (const variant of ALL_GAMES.filter((id) => !MAIN_GAMES.includes(id))) {
    it(`${variant} is won, with the mouse at the start and the end`, async () => {
      // The lines are ones that `solve()` found.
      const { seed, line } = (await fixtureJson('winning-lines.json'))[variant];
      const moves: Move[] = line.split(' ').map(parseMove);
      const game = await mount(`variant="${variant}" seed="${seed}" style="height:580px"`);
      const heard = watch(game);
      for (const [index, move] of moves.entries()) {
        if (index > 2 && index < moves.length - 1) game.move(move);
        else await players['by dragging with the mouse'].make(game, move);
        expect(heard.of('move').at(-1)).to.include({ ...move, moveCount: index + 1 });
      }
      const [win] = heard.of('win');
      expect([isWon(replay(win.record)), win.assisted]).to.eql([true, false]);
      await expectShown(game);
      expect([dialogTitle(game), game.statistics().won]).to.eql(['You won!', 1]);
    });
  }
});
