// Three devices with two tabs each play, give up, jump their clocks and merge at random. The model
// that they are held to is a plain list of what happened, for each device.

import { expect } from 'chai';
import { legalMoves } from '../../src/engine.js';
import { finishingMoves } from '../../src/session/play/auto-finish.js';
import { recordOfSaved } from '../../src/storage/saved-game.js';
import { seededRandom } from '../support/random-play.js';
import type { Visit } from '../support/visit.js';
import { Device } from './device.js';

const ENDING = { columns: ['KS QS JS', 'KH QH JH', 'KD QD'], rest: 'home' } as const;
const DAY_MS = 86_400_000;

/** What one device has heard of. Merging is a union. */
class Model {
  readonly begun = new Set<string>();
  readonly won = new Set<string>();
  /** Games that were ever given up, in any tab. */
  readonly givenUp = new Set<string>();

  add(other: Model) {
    for (const name of ['begun', 'won', 'givenUp'] as const) {
      for (const id of other[name]) this[name].add(id);
    }
  }
}

/** What a player can see of all that a device has stored. */
function sight(device: Device) {
  const { tally, unfinished } = device.open({ at: '/elsewhere' });
  const lines = unfinished.map((game) => `${game.id} ${JSON.stringify(recordOfSaved(game))}`);
  return { tally, lines: lines.sort() };
}

/** The line that was just played is on the shelf, even if its game had been given up. */
function expectKept(device: Device, { game }: Visit) {
  const lines = device.open({ at: '/elsewhere' }).unfinished.filter(({ id }) => id === game.id);
  const starts = lines
    .map(recordOfSaved)
    .map(({ moves, undone }) => [...moves, ...undone!].slice(0, game.moves.length));
  expect(starts).to.deep.include(game.moves);
}

function playAtRandom(seed: number) {
  const below = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
  const players = [0, 1, 2].map(() => {
    const device = new Device();
    return { device, model: new Model(), tabs: [device.open(), device.open()] };
  });
  const backups: { data: unknown; model: Model }[] = [];

  for (let step = 0; step < 250; step++) {
    const player = pick(players);
    const { device, model, tabs } = player;
    const tab = pick(tabs).pass(1000);
    const { id, moves, hasBeenWon, seed: dealt } = tab.game;
    const moved = () => {
      model.begun.add(id);
      if (tab.game.hasBeenWon) model.won.add(id);
    };
    const giveUp = (how: () => Visit) => {
      if (moves.length && !hasBeenWon) model.givenUp.add(id);
      how();
    };
    const play = () => {
      const choices = legalMoves(tab.game.position);
      if (!choices.length || !tab.move(pick(choices))) return;
      moved();
      if (!model.won.has(id)) expectKept(device, tab);
    };
    const resume = (list: 'unfinished' | 'givenUp') => {
      const game = pick([undefined, ...tab.snapshot.savedGames[list]]);
      if (game) tab.resume(game);
    };
    const actions = [
      play,
      play,
      play,
      () => tab.undo() && moved(),
      () => finishingMoves(tab.game.position) && tab.win() && moved(),
      () => giveUp(() => tab.restart()),
      () => resume('unfinished'),
      () => resume('givenUp'),
      () => tab.send({ type: 'catch-up' }),
      () => (tabs[tabs.indexOf(tab.setAway(true))] = device.open({ date: tab.date })),
      () => {
        const jumpMs = (below(61) - 30) * DAY_MS;
        for (const each of tabs) each.date = new Date(each.date.getTime() + jumpMs);
      },
      () => {
        const copy = new Model();
        copy.add(model);
        backups.push({ data: tab.session.exportData(), model: copy });
      },
      () => {
        const backup = pick([undefined, ...backups.slice(-6)]);
        if (!backup) return;
        tab.import(backup.data);
        model.add(backup.model);
      },
    ];
    if (dealt === null) pick(actions)();
    else giveUp(() => tab.arrange('walkover', ENDING));

    const where = `seed ${seed}, step ${step}`;
    const { tally, lines } = sight(device);
    expect([tally.played, tally.won], where).to.eql([model.begun.size, model.won.size]);
    for (const game of model.begun) {
      const mustBeKept = !model.won.has(game) && !model.givenUp.has(game);
      if (mustBeKept) expect(lines.join(), where).to.contain(game);
    }
  }
  return players;
}

describe('devices and tabs that play and merge at random', () => {
  for (const seed of [1, 2, 3, 12]) {
    it(`lose nothing and count each game once, in any order of merging (seed ${seed})`, () => {
      const players = playAtRandom(seed);
      const backups = players.map(({ device }) => device.export());
      const truth = new Model();
      for (const { model } of players) truth.add(model);

      const sights = ['012', '021', '102', '120', '201', '210', '0120210'].map((order) => {
        const device = new Device();
        for (const index of order) device.import(backups[Number(index)]);
        return sight(device);
      });
      for (const { device } of players) {
        for (const backup of backups) device.import(backup);
        const stored = { ...Object.fromEntries(device.storage.items) };
        const visit = device.open({ at: '/elsewhere' });
        for (const backup of backups) visit.import(backup);
        expect(Object.fromEntries(device.storage.items), 'a second merge').to.eql(stored);
        sights.push(sight(device));
      }
      const [{ tally, lines }] = sights;
      for (const other of sights) expect(other).to.eql(sights[0]);
      expect([tally.played, tally.won]).to.eql([truth.begun.size, truth.won.size]);
      expect(lines.filter((line) => truth.won.has(line.split(' ')[0]))).to.eql([]);
      expect(Math.min(truth.won.size, truth.givenUp.size)).to.be.above(1);
    });
  }
});
