import { expect } from '@open-wc/testing';
import { layoutFaults } from '../element/support/fit.js';
import { Frame, SCRIPT } from '../element/support/frame.js';
import {
  add,
  arrange,
  built,
  mount,
  mountAt,
  mountIn,
  ready,
  settle,
  tag,
  until,
} from '../element/support/page.js';
import { click, message, nameOf, part, spoken, textOf } from '../element/support/parts.js';
import { MID_GAME, play } from '../element/support/positions.js';
import { topOf } from '../element/support/table.js';

const { SolitaireGame } = built;
const undoLabel = (game: Parameters<typeof part>[0]) => textOf(part(game, 'undo'));

describe('a host’s own text', () => {
  before(() => {
    SolitaireGame.defineText('nl', {
      undo: 'Terug',
      suits: ['klaveren', 'ruiten', 'harten', 'schoppen'],
      card: '{suit} {rank}',
      moved: '{cards} naar {pile}.',
    });
    SolitaireGame.defineText('nl-BE', { redo: 'Opnieuw' });
  });

  it('is chosen by the nearest lang, with English for what it leaves out', async () => {
    const game = await arrange(
      await mountIn(`<div lang="fi"><p lang="nl">${tag()}</p></div>`),
      MID_GAME,
    );
    play(game, 't0>t1');
    await settle(game);
    expect([undoLabel(game), textOf(part(game, 'redo'))]).to.eql(['Terug', 'Redo']);
    expect(nameOf(topOf(game, 'tableau-1'))).to.equal('schoppen 7, Column 2, on harten 8');
    expect(spoken(game)).to.match(/^schoppen 7 naar Column 2\./);
    expect(part(game, 'board').lang).to.equal('nl');
  });

  it('falls back from a region to its language, and from an unknown one to English', async () => {
    const game = await mount('lang="NL-be"');
    expect([undoLabel(game), textOf(part(game, 'redo'))]).to.eql(['Terug', 'Opnieuw']);
    for (const lang of ['fi', '', 'not a language', '__proto__']) {
      game.lang = 'nl';
      await until(() => undoLabel(game) === 'Terug');
      game.lang = lang;
      await until(() => undoLabel(game) === 'Undo');
      expect(part(game, 'board').lang).to.equal('en');
    }
  });

  it('follows a lang that changes outside a shadow root, and a move to another parent', async () => {
    const holder = add();
    holder.attachShadow({ mode: 'open' }).innerHTML = tag();
    const game = await ready(holder.shadowRoot!.querySelector('solitaire-game')!);
    holder.lang = 'nl';
    await until(() => undoLabel(game) === 'Terug');
    add().append(game);
    await settle(game);
    expect(undoLabel(game)).to.equal('Undo');
  });

  it('reaches games already on the page, with the plural forms of its language', async () => {
    const game = await mount('lang="pl"');
    SolitaireGame.defineText('pl', {
      moveCount: { one: '{count} ruch', few: '{count} ruchy', other: '{count} ruchów' },
    });
    const counts = [];
    for (const turns of [1, 1, 3]) {
      play(game, ...Array(turns).fill('s>w'));
      await settle(game);
      counts.push(textOf(part(game, 'move-count')));
    }
    expect(counts).to.eql(['1 ruch', '2 ruchy', '5 ruchów']);
  });

  it('stays text', async () => {
    SolitaireGame.defineText('eo', { undo: '<img src=x>', noMove: '$& {card} {unknown}' });
    const game = await mountAt(
      { columns: ['9C', '9D', '9H', '9S', '7C', '7D', '7H'] },
      'lang="eo"',
    );
    topOf(game, 'tableau-0').click();
    await settle(game);
    expect([undoLabel(game), message(game)]).to.eql(['<img src=x>', '$& 9 of clubs {unknown}']);
  });

  it('is refused, with the cause, when it has the wrong names or shapes', () => {
    const define = (text: unknown) => () => SolitaireGame.defineText('sv', text as never);
    expect(define({ undoo: 'Ångra' })).to.throw('undoo');
    expect(define({ suits: ['klöver'] })).to.throw('suits');
    expect(define({ moveCount: { one: 'drag' } })).to.throw('moveCount');
    expect(define(null)).to.throw('object');
  });
});

describe('the language files', () => {
  const sevenOfSpades = { de: /Pik/, es: /picas/, fr: /pique/ };
  for (const [lang, cardName] of Object.entries(sevenOfSpades)) {
    it(`give ${lang} from a script tag on either side of the game’s, and it fits a phone`, async () => {
      const locale = `<script type="module" src="/dist/locales/${lang}.js"></script>`;
      for (const scripts of [SCRIPT + locale, locale + SCRIPT]) {
        const { game } = await Frame.open(scripts + tag(`lang="${lang}" style="width:320px"`));
        await until(() => part(game, 'board').lang === lang);
        await arrange(game, { columns: ['7S'], rest: 'stock' });
        expect(nameOf(topOf(game, 'tableau-0'))).to.match(cardName);
        expect(layoutFaults(game)).to.eql([]);
        await arrange(game, { columns: ['KS | QS'], rest: 'home' }, 'klondike');
        await game.hint();
        await settle(game);
        expect(layoutFaults(game), 'with an offer in the status line').to.eql([]);
        await click(game, part(game, 'rules'));
        expect(textOf(part(game, 'dialog'))).not.to.match(/\bthe\b|[{}]/);
      }
    });
  }
});

describe('a date', () => {
  it('is written as the page’s region writes it, where the game speaks the language', async () => {
    const dates = { 'en-GB': '10 Mar', en_gb: '10 Mar', 'en-US': 'Mar 10', 'zz-GB': 'Mar 10' };
    for (const [lang, date] of Object.entries(dates)) {
      const game = await mount(`lang="${lang}" day="2025-03-10" loading="eager"`);
      expect(textOf(part(game, 'deal-day')), lang).to.contain(date);
    }
  });
});
