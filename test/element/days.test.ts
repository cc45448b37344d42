import { expect } from '@open-wc/testing';
import { dailySeed } from '../../src/engine.js';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { mount, settle, type Game } from './support/page.js';
import {
  buttonNames,
  click,
  dialogTitle,
  figures,
  focused,
  nameOf,
  part,
  parts,
  press,
  textOf,
} from './support/parts.js';
import { play } from './support/positions.js';
import { setTime } from './support/time.js';
import { win } from './support/wins.js';

const VARIANT = 'thumb-and-pouch';
const open = (attributes: string) => mount(`variant="${VARIANT}" ${attributes}`);
const dealOf = (day: string) => ({ day, seed: dailySeed(VARIANT, day) });

beforeEach(() => setTime('2027-03-10T12:00'));

describe('the day of a daily deal', () => {
  const spellings = [
    'day="2026-12-03"',
    'day=" 2026/12/3 "',
    'daily="2026-12-3"',
    'daily day="3 Dec 2026"',
  ];
  for (const attributes of spellings) {
    it(`is named by ${attributes}`, async () => {
      const heard = watch();
      expect((await open(attributes)).state).to.include(dealOf('2026-12-03'));
      expect(heard.events.map(({ detail }) => detail.day)).to.eql(['2026-12-03']);
    });
  }

  it('can be changed, is outranked by a seed, and comes with the win', async () => {
    const game = await open('daily');
    const heard = watch(game);
    expect(game.state).to.include(dealOf('2027-03-10'));
    game.setAttribute('daily', '2027-01-02');
    expect(game.state).to.include(dealOf('2027-01-02'));
    game.day = '2027-02-03';
    await win(game);
    expect(heard.of('win')[0]).to.include(dealOf('2027-02-03'));
    game.seed = 'mine';
    expect(game.state).to.include({ seed: 'mine', day: null });
  });

  it('is today, with an error, when the date is ambiguous or impossible', async () => {
    const heard = watch();
    for (const attributes of ['day="03/12/2026"', 'daily="2026-02-30"']) {
      expect((await open(attributes)).state).to.include(dealOf('2027-03-10'));
    }
    const [ambiguous, impossible] = heard.of('game-error').map(({ message }) => message);
    expect(ambiguous).to.contain('could be 2026-12-03 or 2026-03-12');
    expect(impossible).to.contain('There is no date "2026-02-30"');
  });

  it('turns at midnight in the time zone', async () => {
    setTime('2027-03-10T10:30Z');
    const heard = watch();
    const game = await open('daily time-zone="Pacific/Kiritimati"');
    expect(game.state).to.include(dealOf('2027-03-11'));
    game.timeZone = 'pacific/pago pago';
    expect(game.state).to.include(dealOf('2027-03-09'));
    game.timeZone = 'Mars/Olympus';
    expect((await heard.first('game-error')).message).to.contain(
      'Unknown time-zone "Mars/Olympus"',
    );
  });
});

describe('a time zone given by its initials', () => {
  it('is refused with what to write, unless IANA has that name', async () => {
    const heard = watch();
    for (const zone of ['BST', 'ist', 'UTC', 'cet', 'GB']) await open(`daily time-zone="${zone}"`);
    const messages = heard.of('game-error').map(({ message }) => message);
    expect(messages.map((message) => /"(\w+)".*Europe\/London/.exec(message)![1])).to.eql([
      'BST',
      'ist',
    ]);
  });
});

describe('the calendar', () => {
  const dayOf = (game: Game, date: number) => parts(game, 'day')[date - 1];
  const month = (game: Game) => textOf(part(game, 'dialog').querySelector('h3'));

  async function openCalendar(attributes = 'daily') {
    const game = await open(attributes);
    await press(game, 'Menu');
    await press(game, 'Calendar');
    return game;
  }

  it('shows this month, with each day under its weekday, and no way into the future', async () => {
    const game = await openCalendar();
    const heard = watch(game);
    const centre = (node: Element) => Math.round(node.getBoundingClientRect().left / 4);
    const wednesday = [...part(game, 'dialog').querySelectorAll('span')].find(
      (node) => textOf(node) === 'Wed',
    )!;
    expect([
      month(game),
      parts(game, 'day').length,
      dayOf(game, 10).getAttribute('aria-current'),
    ]).to.eql(['March 2027', 31, 'date']);
    expect(centre(dayOf(game, 10))).to.equal(centre(wednesday));
    await click(game, dayOf(game, 11));
    await press(game, 'Next month');
    expect([month(game), heard.names()]).to.eql(['March 2027', []]);
    await press(game, 'Previous month');
    expect([month(game), parts(game, 'day').length]).to.eql(['February 2027', 28]);
  });

  it('marks a day won late, which mends no streak', async () => {
    setTime('2027-03-08T12:00');
    (await win(await open('daily'))).remove();
    setTime('2027-03-10T12:00');
    const game = await win(await open('daily'));
    await press(game, 'Calendar', 'win-dialog');
    await click(game, dayOf(game, 9));
    expect([dialogTitle(game), game.state.day]).to.eql(['', '2027-03-09']);
    await win(game);
    game.showDialog('calendar');
    await settle(game);
    expect(parts(game, 'day-won').map(nameOf)).to.eql([
      'March 8, 2027, won',
      'March 9, 2027, won late',
      'March 10, 2027, won',
    ]);
    expect(parts(game, 'day-late').map(nameOf)).to.eql(['March 9, 2027, won late']);
    expect(figures(game)).to.eql({ 'Daily streak': '1', 'Days won': '3' });
    expect(game.statistics().daysWon).to.eql(['2027-03-08', '2027-03-09', '2027-03-10']);
    expect(buttonNames(game, 'dialog')).not.to.include('Today’s deal');
  });

  it('opens another day without giving up the one in play', async () => {
    const game = await open('daily');
    play(game, 's>w');
    game.showDialog('calendar');
    await settle(game);
    await click(game, dayOf(game, 4));
    expect(game.state).to.include(dealOf('2027-03-04'));
    game.showDialog('calendar');
    await settle(game);
    expect(nameOf(dayOf(game, 10))).to.equal('March 10, 2027, unfinished');
    await press(game, 'Today’s deal');
    expect([dialogTitle(game), game.state.moveCount]).to.eql(['', 1]);
  });

  it('deals the new day from a menu that was opened before midnight', async () => {
    const game = await open('');
    await press(game, 'Menu');
    setTime('2027-03-11T00:01');
    await press(game, 'Daily deal');
    expect(game.state).to.include(dealOf('2027-03-11'));
  });

  it('is walked with the arrow keys, across months', async () => {
    const game = await openCalendar();
    expect(focused(game)).to.equal('March 10, 2027');
    await keyboard.press('ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowLeft');
    await settle(game);
    expect([month(game), focused(game)]).to.eql(['February 2027', 'February 23, 2027']);
    await keyboard.press('Enter');
    expect(game.state).to.include(dealOf('2027-02-23'));
  });

  it('leads from an earlier day’s win back to today’s deal', async () => {
    const game = await openCalendar();
    await click(game, dayOf(game, 9));
    await press(await win(game), 'Today’s deal');
    expect(game.state).to.include(dealOf('2027-03-10'));
  });
});
