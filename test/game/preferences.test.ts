import { expect } from '@open-wc/testing';
import { MemoryStorage } from './memory-storage.js';
import { Table } from './table.js';

let storage: MemoryStorage;
beforeEach(() => (storage = new MemoryStorage()));
const open = () => new Table({ storage }).session.preferences;

describe('preferences', () => {
  it('are off, and unstored, until someone chooses', () => {
    expect(open().get('sound')).to.equal(false);
    expect(storage).to.have.length(0);
  });

  it('follow the host’s default until the player chooses', () => {
    const preferences = open();
    preferences.defaults = { fourColor: true };
    expect(preferences.get('fourColor')).to.equal(true);
    preferences.set('fourColor', false);
    expect(preferences.get('fourColor')).to.equal(false);
  });

  it('are remembered, and two tabs keep each other’s', () => {
    const [first, second] = [open(), open()];
    first.set('sound', true);
    second.set('leftHanded', true);
    first.refresh();
    for (const preferences of [first, open()]) {
      expect([preferences.get('sound'), preferences.get('leftHanded')]).to.eql([true, true]);
    }
  });

  it('hold for the visit when storage is full', () => {
    storage.limitTo(0);
    const preferences = open();
    preferences.set('sound', true);
    preferences.refresh();
    expect(preferences.get('sound')).to.equal(true);
  });

  it('are off when storage holds rubbish', () => {
    for (const text of ['[', '{"version":1,"sound":"loud"}']) {
      storage.setItem('solitaire-game:preferences', text);
      expect(open().get('sound')).to.equal(false);
    }
  });
});
