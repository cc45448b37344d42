import { expect } from '@open-wc/testing';
import { arrange, mount, mountAt, settle, until, type Game } from './support/page.js';
import {
  button,
  buttonNames,
  field,
  figures,
  part,
  press,
  textOf,
  togglePreference,
} from './support/parts.js';
import { LAST_CARD, play } from './support/positions.js';
import { fillStorage } from './support/storage.js';
import { expectShown } from './support/table.js';
import { setTime } from './support/time.js';
import { win } from './support/wins.js';

const open = (attributes = '') => mount(`variant="thumb-and-pouch" ${attributes}`);

/** Leaves the browser as if it had never seen the game. */
function forget(game: Game) {
  game.remove();
  localStorage.clear();
}

/** A win, a game in progress and a preference. */
async function playSome() {
  const game = await mountAt(LAST_CARD);
  play(game, 't0>f3');
  game.newGame('carried');
  play(game, 's>w', 's>w');
  await togglePreference(game, 'Four-colour suits');
  return game;
}

describe('exportData and importData', () => {
  it('carry a player to another device, and count nothing twice', async () => {
    const first = await playSome();
    const [data, { layout }, results] = [
      JSON.stringify(first.exportData()),
      first,
      first.statistics(),
    ];
    forget(first);
    const game = await open();
    game.importData(JSON.parse(data));
    game.importData(data);
    await expectShown(game, layout);
    expect(game.statistics()).to.eql(results);
    await press(game, 'Menu');
    expect(field(game, 'Four-colour suits').checked).to.equal(true);
  });

  it('join the days that two devices won into one streak', async () => {
    setTime('2027-03-09T12:00');
    const phone = await win(await open('daily'));
    const data = phone.exportData();
    forget(phone);
    setTime('2027-03-10T12:00');
    const laptop = await win(await open('daily'));
    laptop.importData(data);
    expect(laptop.statistics()).to.include({ played: 2, won: 2, dailyStreak: 2 });
  });

  it('keep the game being played, and offer the other in the menu', async () => {
    const first = await playSome();
    const data = first.exportData();
    forget(first);
    const game = await open();
    play(game, 's>w');
    game.importData(data);
    expect(game.state.moveCount).to.equal(1);
    await press(game, 'Menu');
    await press(
      game,
      buttonNames(game, 'dialog').find((name) => name.endsWith('2 moves'))!,
    );
    expect(game.state).to.include({ seed: 'carried', moveCount: 2 });
  });

  it('refuse bad data, and change nothing', async () => {
    const game = await playSome();
    const [data, stored] = [game.exportData(), { ...localStorage }];
    const bad = [null, '{', game.save(), { ...data, version: 99 }, { ...data, saves: [{}] }];
    for (const input of bad) expect(() => game.importData(input as never)).to.throw(Error);
    expect({ ...localStorage }).to.eql(stored);
  });
});

describe('the backup file', () => {
  async function save(game: Game) {
    let link!: HTMLAnchorElement;
    HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
      link = this.cloneNode() as HTMLAnchorElement;
    };
    await press(game, 'Menu');
    await press(game, 'Save to a file').finally(() =>
      Reflect.deleteProperty(HTMLAnchorElement.prototype, 'click'),
    );
    return { name: link.download, text: await (await fetch(link.href)).text() };
  }

  async function restore(game: Game, text: BlobPart, outcome: string) {
    game.showDialog('menu');
    await settle(game);
    const input = part(game, 'dialog').querySelector<HTMLInputElement>('[type=file]')!;
    const choose = (event: Event) => {
      event.preventDefault();
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], 'backup.json'));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change'));
    };
    input.addEventListener('click', choose, { once: true });
    button(game, 'Restore from a file').click();
    await until(() => textOf(part(game, 'dialog')).includes(outcome), outcome);
  }

  it('is saved from the menu and restored there, even after an editor has been at it', async () => {
    setTime('2027-03-10T12:00');
    const first = await playSome();
    const [{ name, text }, { layout }] = [await save(first), first];
    expect(name).to.equal('solitaire-backup-2027-03-10.json');
    forget(first);
    const game = await open();
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    await restore(game, edited, 'The backup was added');
    expect(figures(game)).to.include({ Played: '2', Won: '1' });
    expect(game.layout).to.eql(layout);
  });

  it('is refused, with the cause, when it is another file', async () => {
    const game = await arrange(await open(), LAST_CARD);
    await restore(game, '<b>shopping list</b>', 'It is not a backup of this game');
    await restore(game, '{"version":9,"saves":[]}', 'It comes from a newer version');
    await restore(game, '{"version":2,"saves":[7]}', 'Something in it is damaged');
    await restore(game, ' '.repeat(10_000_001), 'It is too large');
    expect(textOf(part(game, 'dialog'))).to.contain('nothing was changed');
  });

  it('is refused when saving it in another encoding has spoilt a seed', async () => {
    const first = await open('seed="Grüße"');
    play(first, 's>w');
    const latin1 = Uint8Array.from(JSON.stringify(first.exportData()), (sign) =>
      sign.charCodeAt(0),
    );
    forget(first);
    await restore(await open(), latin1, 'saved it in a different form');
    expect(localStorage.length).to.equal(0);
  });

  it('is not said to be restored when storage has no room for it', async () => {
    const first = await playSome();
    const data = JSON.stringify(first.exportData());
    forget(first);
    fillStorage();
    const game = await open();
    await restore(game, data, 'could not store all of the backup');
    expect(textOf(part(game, 'dialog'))).not.to.contain('was added');
  });

  it('is not offered where the host has turned storage off', async () => {
    const game = await open('no-storage');
    await press(game, 'Menu');
    expect(textOf(part(game, 'dialog'))).not.to.contain('Backup');
  });
});
