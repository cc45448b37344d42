import { expect } from '@open-wc/testing';
import { Frame } from './support/frame.js';
import { add, tag, until } from './support/page.js';
import { expectShown } from './support/table.js';
import { distOrigin } from '../support/host-pages.js';

// The tests in test/embedding go into detail, in Chromium alone.

describe('in this engine', () => {
  it('the classic script shows a game', async () => {
    const script = `<script src="${await distOrigin()}/solitaire-game.classic.js"></script>`;
    await expectShown((await Frame.open(script + tag('variant="klondike"'))).game);
  });

  it('embed.html runs under its own policy, and posts to its parent', async () => {
    const address = `${await distOrigin()}/embed.html?variant=klondike&seed=7&table=teal`;
    const frame = add(`<iframe width="320" height="400" src="${address}"></iframe>`).firstChild;
    const posted = {};
    addEventListener('message', ({ source, data }) => {
      if (source === frame.contentWindow) posted[data.type] = data.detail;
    });
    await until(() => posted.deal && posted.resize);
    expect(posted.deal).to.include({ variant: 'klondike', seed: '7' });
    expect(posted['game-error']).to.equal(undefined);
    expect(posted.resize.height).to.be.within(320, 512);
  });
});
