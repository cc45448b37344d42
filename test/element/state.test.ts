import { expect } from '@open-wc/testing';
import { can } from '../support/input.js';
import { arrange, frames, mount, mountAt, settle, until, type Game } from './support/page.js';
import { has, part, parts, press, statistics, textOf, togglePreference } from './support/parts.js';
import { ALL_IN_ORDER, LAST_CARD, LAST_TURN, MID_GAME, play } from './support/positions.js';
import { boxOf } from './support/table.js';
import { pass } from './support/time.js';

const HOUR_MS = 3_600_000;

function statesOf(game: Game) {
  const states: Game['state'][] = [];
  game.addEventListener('state-change', ({ detail }) => states.push(detail));
  return states;
}

function clockRuns(game: Game) {
  const before = game.state.elapsedMs;
  pass(HOUR_MS);
  return game.state.elapsedMs - before >= HOUR_MS;
}

describe('state', () => {
  it('starts ready, and is a copy', async () => {
    const game = await mount('variant="spider" seed="a"');
    game.state.moveCount = 7;
    expect(game.state).to.eql({
      ...{ variant: 'spider', seed: 'a', day: null, status: 'ready', moveCount: 0, elapsedMs: 0 },
      ...{ canUndo: false, canRedo: false, canFinish: false, score: 500, mode: 'play' },
    });
  });

  it('follows the game through every status, and each change is announced', async () => {
    const game = await mountAt(LAST_TURN);
    const states = statesOf(game);
    game.paused = true;
    await settle(game);
    game.paused = false;
    await settle(game);
    play(game, 's>w');
    await until(() => game.state.status === 'stuck');
    game.undo();
    expect(game.state).to.include({ canUndo: false, canRedo: true });
    await arrange(game, LAST_CARD);
    expect(states.at(-1)).to.include({ canFinish: true });
    play(game, 't0>f3');
    expect(states.at(-1)).to.eql(game.state);
    const statuses = states
      .map(({ status }) => status)
      .filter((status, at, all) => status !== all[at - 1]);
    expect(statuses.slice(0, 4)).to.eql(['paused', 'ready', 'playing', 'stuck']);
    expect(statuses.slice(-2)).to.eql(['ready', 'won']);
  });

  it('is announced to the page at the start, and then not until something changes', async () => {
    const heard: unknown[] = [];
    const listen = (event: Event) => heard.push((event as CustomEvent).detail);
    document.addEventListener('state-change', listen);
    const game = await mount('seed="a"');
    game.theme = 'paper';
    game.showDialog('rules');
    await settle(game);
    document.removeEventListener('state-change', listen);
    expect(heard).to.eql([game.state]);
  });

  it('is announced each second while the clock runs', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 's>w');
    const states = statesOf(game);
    await until(() => states.length >= 2);
    const [first, second] = states.map(({ elapsedMs }) => Math.floor(elapsedMs / 1000));
    expect(second).to.be.above(first);
    expect(textOf(part(game, 'clock'))).to.match(/^0:(?!00)/);
  });
});

describe('statistics()', () => {
  it('gives the results of any game, and the menu their percentage', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 's>w');
    for (let wins = 0; wins < 2; wins++) play(await arrange(game, LAST_CARD), 't0>f3');
    expect(game.statistics()).to.deep.include({
      played: 3,
      won: 2,
      streak: 2,
      bestStreak: 2,
      daysWon: [],
    });
    expect(game.statistics()).to.have.keys(
      'played won streak bestStreak bestTimeMs fewestMoves dailyStreak daysWon'.split(' '),
    );
    expect(await statistics(game)).to.include({ 'Win rate': '67%' });
    game.variant = 'klondike';
    expect([game.statistics().played, game.statistics('Thumb & Pouch').played]).to.eql([0, 3]);
    expect(await statistics(game)).to.include({ 'Win rate': '–' });
    expect(() => game.statistics('canfield')).to.throw('Unknown variant "canfield"');
  });

  it('already counts a win when it is announced', async () => {
    const game = await mountAt(LAST_CARD);
    let won;
    game.addEventListener('win', () => ({ won } = game.statistics()));
    play(game, 't0>f3');
    expect(won).to.equal(1);
  });
});

describe('the clock', () => {
  async function begin() {
    const game = await mountAt(MID_GAME);
    expect(clockRuns(game), 'before the first move').to.equal(false);
    play(game, 's>w');
    await until(() => clockRuns(game));
    return game;
  }

  it('stops under each dialog', async () => {
    const game = await begin();
    for (const name of ['Rules', 'Menu', 'See waste']) {
      await press(game, name);
      expect(clockRuns(game), name).to.equal(false);
      await press(game, 'Close', 'dialog');
      expect(clockRuns(game), `after ${name}`).to.equal(true);
    }
  });

  it('stops while the game is not displayed', async () => {
    const game = await begin();
    game.parentElement!.hidden = true;
    await until(() => !clockRuns(game));
    game.parentElement!.hidden = false;
    await until(() => clockRuns(game));
  });

  it('can be hidden, and still counts', async () => {
    const game = await begin();
    const clocksShown = () => parts(game, 'clock').filter((clock) => boxOf(clock).width).length;
    expect(clocksShown()).to.equal(1);
    await togglePreference(game, 'Hide the clock');
    expect(clocksShown()).to.equal(0);
    expect(clockRuns(game)).to.equal(true);
  });
});

describe('the score', () => {
  it('shows by default in Klondike and Spider only', async () => {
    const game = await mount();
    const shownIn = [];
    for (const variant of [
      'threes-company',
      'klondike',
      'klondike-draw-three',
      'chinaman',
      'freecell',
      'spider',
    ]) {
      game.variant = variant;
      await settle(game);
      if (has(game, 'score')) shownIn.push(variant);
    }
    expect(shownIn).to.eql(['klondike', 'klondike-draw-three', 'spider']);
  });

  it('shows where the host says, until the player says otherwise', async () => {
    const hidden = await mount('variant="klondike" show-score="false" hidden');
    const game = await mountAt(MID_GAME, 'show-score');
    play(game, 't2>f0');
    await settle(game);
    expect([has(hidden, 'score'), textOf(part(game, 'score')), game.state.score]).to.eql([
      false,
      'Score 15',
      15,
    ]);
    await togglePreference(game, 'Show the score');
    expect(has(game, 'score')).to.equal(false);
  });
});

describe('auto-play', () => {
  it('sends safe cards home, and takes them back with the move that freed them', async () => {
    const game = await mountAt({ columns: ['2H AH 7S', '8H'] }, 'auto-play');
    const [before, causes] = [game.layout, [] as string[]];
    game.addEventListener('move', ({ detail }) => causes.push(detail.cause));
    play(game, 't0>t1');
    expect([causes, game.layout.foundations[0]]).to.eql([
      ['script', 'auto-play', 'auto-play'],
      ['AH', '2H'],
    ]);
    await press(game, 'Undo');
    expect(game.layout).to.eql(before);
  });

  it('is the player’s to turn on, which acts at once, and off', async () => {
    const game = await mountAt(MID_GAME);
    await togglePreference(game, 'Play safe cards home for me');
    expect(game.layout.foundations.flat()).to.include('AH');
    game.autoPlay = true;
    await togglePreference(game, 'Play safe cards home for me');
    play(await arrange(game, ALL_IN_ORDER), 't0>t4');
    expect(game.state.moveCount).to.equal(1);
  });
});

describe('full screen', () => {
  (can.emulateMedia ? it : it.skip)('fills the screen with the game, and comes back', async () => {
    const game = await mountAt(MID_GAME, 'style="width:400px;height:500px"');
    await press(game, 'Menu');
    await press(game, 'Full screen');
    await until(() => document.fullscreenElement);
    await frames();
    const { width, height } = boxOf(part(game, 'board'));
    expect([document.fullscreenElement === game, width, height]).to.eql([
      true,
      innerWidth,
      innerHeight,
    ]);
    await press(game, 'Menu');
    expect(part(game, 'full-screen').getAttribute('aria-pressed')).to.equal('true');
    await press(game, 'Full screen');
    await until(() => !document.fullscreenElement);
  });

  it('is not offered where the browser does not allow it', async () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: false, configurable: true });
    const game = await mount().finally(() => Reflect.deleteProperty(document, 'fullscreenEnabled'));
    expect(has(game, 'full-screen')).to.equal(false);
  });
});
