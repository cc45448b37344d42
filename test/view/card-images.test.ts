import { expect } from '@open-wc/testing';
import { mountAt, settle, until } from '../element/support/page.js';
import { parts } from '../element/support/parts.js';
import { MID_GAME, play } from '../element/support/positions.js';
import { topOf } from '../element/support/table.js';

const PICTURE = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>';

function shownOn(card: Element) {
  return [...card.children]
    .filter((node) => getComputedStyle(node).visibility === 'visible')
    .map(({ part }) => part[0]);
}

describe('a host’s pictures of the cards', () => {
  it('replace our faces, which stay wherever a picture fails to load', async () => {
    const game = await mountAt(MID_GAME);
    game.cardImages = (card) => (card === '7S' ? PICTURE : 'data:,not-a-picture');
    await settle(game);
    await until(() => shownOn(topOf(game, 'tableau-0')).includes('card-image'));
    await until(() =>
      parts(game, 'card-image').every((image) => (image as HTMLImageElement).complete),
    );
    expect(shownOn(topOf(game, 'tableau-0'))).to.eql(['card-image']);
    expect(shownOn(topOf(game, 'tableau-1')).filter(Boolean)).to.eql([
      'card-rank',
      'card-suit',
      'card-art',
    ]);
  });

  it('are not asked for before their card is turned up', async () => {
    const game = await mountAt({ columns: ['9D | 7S', '8H'], stock: '4S' });
    const asked = new Set<string>();
    game.cardImages = (card) => (asked.add(card), PICTURE);
    await settle(game);
    expect([...asked]).to.have.members(['7S', '8H']);
    play(game, 't0>t1', 's>w');
    await settle(game);
    expect([...asked]).to.have.members(['7S', '8H', '9D', '4S']);
  });
});

describe('our own face', () => {
  it('names its picture by suit and rank, and keeps its rank from translation', async () => {
    const card = topOf(await mountAt({ columns: ['QH'] }), 'tableau-0');
    expect(card.querySelector('[part~=card-art]')!.part.value).to.equal('card-art hearts rank-q');
    expect(card.querySelector('[part=card-rank]')!.getAttribute('translate')).to.equal('no');
  });
});
