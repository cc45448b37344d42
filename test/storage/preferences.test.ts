import { expect } from 'chai';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, type Options } from '../support/visit.js';

describe('preferences', () => {
  let storage: MemoryStorage;
  beforeEach(() => (storage = new MemoryStorage()));
  const open = (options: Options = {}) => new Visit({ storage, ...options });
  const choose = (visit: Visit, choices: object) => visit.send({ type: 'prefer', choices });

  it('are off, and unstored, until someone chooses', () => {
    expect(open().snapshot.preferences.sound).to.equal(false);
    expect(storage.keys()).to.eql([]);
  });

  it('follow the host’s default until the player chooses', () => {
    const visit = open({ defaults: { fourColor: true } });
    expect(visit.snapshot.preferences.fourColor).to.equal(true);
    expect(choose(visit, { fourColor: false }).snapshot.preferences.fourColor).to.equal(false);
  });

  it('show a score in Klondike and Spider only, until the host or the player says', () => {
    const shows = (options: Options) => open(options).snapshot.preferences.showScore;
    const games = ['klondike', 'klondike-draw-three', 'spider', 'freecell', 'chinaman'];
    expect(games.map((variant) => shows({ variant }))).to.eql([true, true, true, false, false]);
    expect(shows({ defaults: { showScore: false } })).to.equal(false);
    choose(open(), { showScore: true });
    expect(shows({ variant: 'freecell', defaults: { showScore: false } })).to.equal(true);
  });

  it('are remembered, and two tabs keep each other’s', () => {
    const [first, second] = [open(), open()];
    choose(first, { sound: true });
    choose(second, { leftHanded: true });
    for (const { snapshot } of [first.send({ type: 'catch-up' }), open()]) {
      expect(snapshot.preferences).to.include({ sound: true, leftHanded: true });
    }
  });

  it('hold for the visit when storage is full', () => {
    storage.limitTo(0);
    const visit = choose(open(), { sound: true }).send({ type: 'catch-up' });
    expect(visit.snapshot.preferences.sound).to.equal(true);
  });

  it('are off when storage holds rubbish', () => {
    for (const text of ['[', '{"version":1,"sound":"loud","difficulty":"fiendish"}']) {
      storage.set('solitaire-game:preferences', text);
      expect(open().snapshot.preferences).to.include({ sound: false, difficulty: 'any' });
    }
  });
});
