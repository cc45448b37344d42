import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { arrange, mountIn, settle, tag, until, type Game } from '../element/support/page.js';
import {
  dialogTitle,
  focused,
  has,
  message,
  part,
  press,
  spoken,
  textOf,
  togglePreference,
} from '../element/support/parts.js';
import { ALL_IN_ORDER, MID_GAME, play } from '../element/support/positions.js';
import { boxOf, cardsThatAre, expectShown } from '../element/support/table.js';
import { keyboard, mouse } from '../support/input.js';

let game: Game;
let heard: ReturnType<typeof watch>;

async function keys(...chords: string[]) {
  await keyboard.press(...chords);
  await settle(game);
}

/** What has focus after each key in turn. */
async function trail(...chords: string[]) {
  const names = [];
  for (const chord of chords) {
    await keys(chord);
    names.push(focused(game));
  }
  return names;
}

beforeEach(async () => {
  const field = (id: string) => `<input id="${id}" style="position:fixed;top:0;width:5px">`;
  const slotted = '<input slot="toolbar" tabindex="-1" style="width:30px">';
  game = await mountIn(`${field('before')}${tag('', slotted)}${field('after')}`);
  await arrange(game, MID_GAME);
  heard = watch(game);
  document.getElementById('before')!.focus();
  await keys('Tab');
});

describe('moving about by keyboard', () => {
  it('takes three tab stops to cross the element, either way', async () => {
    expect(focused(game)).to.match(/^Stock/);
    expect(await trail('Tab', 'Tab', 'Tab')).to.eql(['See waste', 'New game', '']);
    expect(document.activeElement!.id).to.equal('after');
    await keys(...Array(4).fill('Shift+Tab'));
    expect(document.activeElement!.id).to.equal('before');
  });

  for (const hand of ['right', 'left']) {
    it(`visits every pile with the arrows, in the order seen by the ${hand} hand`, async () => {
      if (hand === 'left') await togglePreference(game, 'Left-handed layout');
      part(game, 'stock').focus();
      await keys('End');
      const stops = [];
      for (let step = 0; step < 13; step++) {
        await keys('ArrowRight');
        const node = game.shadowRoot!.activeElement as HTMLElement;
        stops.push({ pile: node.dataset.pile, x: boxOf(node).left });
      }
      expect(new Set(stops.map(({ pile }) => pile)).size).to.equal(13);
      for (const row of [stops.slice(0, 6), stops.slice(6)]) {
        expect(row).to.eql(row.toSorted((a, b) => a.x - b.x));
      }
    });
  }

  it('climbs a column’s face-up cards, then crosses to the upper row and back', async () => {
    expect(await trail('4', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowUp', 'ArrowUp')).to.eql([
      '7 of clubs',
      '8 of diamonds',
      '9 of spades',
      '8 of diamonds',
      '9 of spades',
      'Foundation 1, empty',
    ]);
    expect(await trail('Home', 'ArrowDown')).to.have.property('1', '7 of spades');
  });

  it('moves along the toolbar with the arrows, and remembers the place', async () => {
    await keys('Tab');
    expect(
      await trail('Tab', 'ArrowRight', 'End', 'ArrowRight', 'ArrowLeft', 'Shift+Tab', 'Tab'),
    ).to.eql(['New game', 'Restart', 'Menu', 'New game', 'Menu', 'See waste', 'Menu']);
  });

  it('scrolls the page as far as it must to show the cursor', async () => {
    game.parentElement!.style.padding = `${innerHeight - 60}px 0 900px`;
    for (const key of ['4', 'Home']) {
      await keys(key);
      const { top, bottom } = boxOf(game.shadowRoot!.activeElement!);
      expect(Math.min(top, innerHeight - bottom), key).to.be.closeTo(0, 12);
      scrollTo(0, 1400);
    }
  });

  it('shows where focus is, but not to someone who is pointing', async () => {
    const outline = () => getComputedStyle(game.shadowRoot!.activeElement!).outlineStyle;
    await keys('2');
    expect(outline()).to.equal('solid');
    await mouse.click(part(game, 'tableau-4'));
    await settle(game);
    expect(outline()).to.equal('none');
    await keys('ArrowRight');
    expect([focused(game), outline()]).to.eql(['Queen of spades', 'solid']);
  });
});

describe('playing by keyboard', () => {
  it('picks up part of a run and puts it down', async () => {
    await keys('4', 'ArrowUp', 'Space');
    expect(cardsThatAre(game, 'selected')).to.eql(['7C', '8D']);
    await keys('ArrowRight', 'Enter');
    expect([heard.moves(), focused(game)]).to.eql([['t3>t4:2'], '7 of clubs']);
    await expectShown(game);
  });

  it('only goes to a column with a digit, so the help’s own example makes one move', async () => {
    await keys('1', 'Enter', '2');
    expect([heard.moves(), cardsThatAre(game, 'selected')]).to.eql([[], ['7S']]);
    await keys('Enter', '5');
    expect([heard.moves(), has(game, 'selected')]).to.eql([['t0>t1'], false]);
  });

  it('goes on from a click on a tool', async () => {
    play(game, 's>w');
    await press(game, 'Undo');
    await keys('3', 'Enter', '5', 'Enter');
    expect(heard.moves()).to.eql(['s>w', 't2>t4']);
  });

  it('keeps hold after a refusal, and lets go at Escape', async () => {
    await keys('1', 'Enter', '6', 'Enter');
    expect(spoken(game)).to.match(/^Only the Jack of/);
    expect(cardsThatAre(game, 'selected')).to.eql(['7S']);
    await keys('Escape');
    expect([has(game, 'selected'), spoken(game), heard.moves()]).to.eql([false, 'Put back.', []]);
  });

  it('has keys for quick play and the stock, in either case', async () => {
    await keys('3', 'q', 'd', 'D', 'Home', 'Enter');
    expect(heard.moves()).to.eql(['t2>f0', 's>w', 's>w', 's>w']);
  });

  it('has plain and conventional keys for undo and redo', async () => {
    await keys('d', 'z', 'y', 'Control+z', 'Control+y', 'Control+z', 'Control+Shift+Z');
    expect(heard.names().join(' ')).to.equal('move undo move undo move undo move');
  });

  it('reads out where a card can go, and the whole position', async () => {
    await keys('1', 't');
    expect(spoken(game)).to.equal(
      '7 of spades can go to Column 2 (8 of hearts), Column 5 (empty), or Column 7 (8 of clubs).',
    );
    await keys('s');
    expect(spoken(game))
      .to.contain('Waste, 2 cards: Jack of diamonds.')
      .and.contain('Column 4, 4 cards, 1 face down: 9 of spades, 8 of diamonds, 7 of clubs.')
      .and.not.contain('5 of clubs');
  });

  it('hints, and finishes only when it can', async () => {
    await keys('f');
    expect(message(game)).to.equal('The game cannot finish itself yet.');
    await arrange(game, ALL_IN_ORDER);
    await keys('h');
    await until(() => has(game, 'hinted'));
    await keys('f');
    expect(await heard.first('win')).to.include({ hintCount: 1, moveCount: 6 });
  });

  it('opens and closes the waste and the help, which lists the keys', async () => {
    await keys('w');
    expect(dialogTitle(game)).to.equal('Waste, 2 cards');
    await keys('d', 'z', 'Escape', '?');
    const listed = [...part(game, 'rules-dialog').querySelectorAll('dt')].map(textOf);
    expect(listed).to.include.members(['Q', 'D', 'Z, Y', 'H', 'F', 'W', 'T', 'S', 'Esc']);
    await keys('Escape');
    expect([dialogTitle(game), heard.names()]).to.eql(['', []]);
  });

  it('reaches the tenth column with 0, and ignores columns that are not there', async () => {
    expect(await trail('7', '9', '0')).to.eql(Array(3).fill('8 of clubs'));
    game.variant = 'deuces';
    await settle(game);
    await keys('0');
    expect(game.shadowRoot!.activeElement!.getAttribute('data-pile')).to.equal('tableau-9');
  });
});

describe('keys that are not the game’s', () => {
  const typed = 'dqzhw 12?';

  it('stay in the host’s fields, slotted ones included', async () => {
    play(game, 's>w');
    for (const field of [document.querySelector('input')!, game.querySelector('input')!]) {
      field.focus();
      await keyboard.type(typed);
      expect(field.value).to.equal(typed);
    }
    await settle(game);
    expect([heard.names(), dialogTitle(game)]).to.eql([['move'], '']);
  });

  it('reach the page, while those that the game uses do not', async () => {
    const reached: string[] = [];
    game.parentElement!.addEventListener('keydown', (event) => {
      reached.push(event.key);
      event.preventDefault();
    });
    await keys('d', 'ArrowLeft', 'k', 'Escape', 'Control+e', 'Alt+z');
    expect(reached).to.eql(['k', 'Escape', 'Control', 'e', 'Alt', 'z']);
    expect(heard.names()).to.eql(['move']);
  });

  it('keep their usual effect', async () => {
    const press = (key: string) =>
      part(game, 'stock').dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
      );
    expect(['Dead', 'Unidentified', 'F5', 'PageDown'].every(press)).to.equal(true);
  });
});
