import { expect } from '@open-wc/testing';
import { isWon, replay } from '../../src/engine.js';
import { loadDeals } from '../support/deals.js';
import { accessibilityFaults, openDemo, partOf, PHONE, until } from './pages.js';

const TURN = { from: 'stock', to: 'waste', count: 1 } as const;

beforeEach(() => localStorage.clear());

describe('an example page', () => {
  const faces = {
    journal: 'rgb(255, 251, 240)',
    arcade: 'rgb(23, 8, 56)',
    'own-controls': 'rgb(255, 255, 255)',
  };

  for (const [name, face] of Object.entries(faces)) {
    it(`${name} plays in its own look, fits a phone and passes axe`, async () => {
      const { page, game, errors } = await openDemo(`examples/${name}.html`, PHONE);
      expect(getComputedStyle(partOf(game, 'face-up')!).backgroundColor).to.equal(face);
      expect(page.documentElement.scrollWidth).to.be.at.most(PHONE);
      expect(await accessibilityFaults(page)).to.equal('');
      expect(game.move(TURN)).to.equal(true);
      expect([...errors]).to.deep.equal([]);
    });
  }
});

describe('the page with its own controls', () => {
  it('undoes, redoes, hints and deals', async () => {
    const { page, game } = await openDemo('examples/own-controls.html');
    const button = (id: string) => page.getElementById(id)!;
    expect(!!partOf(game, 'toolbar')).to.equal(false);

    button('hint').click();
    await until(() => partOf(game, 'hinted'), 'No hint was shown');

    const { seed } = game.save();
    button('new').click();
    await until(() => game.layout.stock.length, 'No new game was dealt');
    expect(game.save().seed).not.to.equal(seed);

    game.move(TURN);
    expect(button('undo').getAttribute('aria-disabled')).to.equal('false');
    button('undo').click();
    expect(game.layout.waste).to.have.length(0);
    expect(button('undo').getAttribute('aria-disabled')).to.equal('true');
    button('redo').click();
    expect(game.layout.waste).to.have.length(1);
  });

  it('gives a star for a win, and a record that replays, and still has both on return', async () => {
    const { page, game, reload } = await openDemo('examples/own-controls.html');
    const { layout, moves } = (await loadDeals('thumb-and-pouch')).find(
      ({ verdict }) => verdict === 'winnable',
    )!;
    game.load(layout);
    for (const move of moves) game.move(move);

    await expectWin(page);
    await expectWin((await reload()).page);

    async function expectWin(shown: Document) {
      await until(() => shown.getElementById('stars')!.textContent === '★', 'There is no star');
      expect(shown.getElementById('result')!.textContent).to.include(`${moves.length} moves`);
      const link = shown.querySelector<HTMLAnchorElement>('#record')!;
      expect(link.hidden).to.equal(false);
      expect(isWon(replay(await (await fetch(link.href)).json()))).to.equal(true);
    }
  });
});
