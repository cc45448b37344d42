import { expect } from 'chai';
import type { Page } from 'puppeteer-core';
import { pressIn, stateIn, statisticsIn, turnStock, withGame } from './table.js';
import { switchTo, untilHidden, useWindow } from './window.js';

const PAGE = '<solitaire-game variant="klondike"></solitaire-game>';

describe('a page that is open in two tabs', () => {
  const { openTab } = useWindow();

  /** The first tab has three moves, and is hidden behind the second. */
  async function openBoth(page = PAGE) {
    const first = await openTab(page);
    await turnStock(first, 3);
    const second = await openTab(page);
    await untilHidden(first);
    return [first, second];
  }

  async function returnTo(tab: Page, moveCount: number) {
    await switchTo(tab);
    await tab.waitForFunction(
      (count) => document.querySelector('solitaire-game')!.state.moveCount === count,
      {},
      moveCount,
    );
  }

  for (const attributes of ['', 'seed="fixed"', 'daily']) {
    it(`follows a newer game from a tab that has closed, with <${attributes}>`, async () => {
      const [first, second] = await openBoth(PAGE.replace('>', ` ${attributes}>`));
      await withGame(second, (game) => game.newGame());
      await turnStock(second, 10);
      const { seed } = await stateIn(second);
      await second.close({ runBeforeUnload: true });
      await returnTo(first, 10);
      await turnStock(first, 1);
      await first.reload();
      expect(await stateIn(first)).to.include({ seed, moveCount: 11 });
    });
  }

  it('follows the clock and the redo list too', async () => {
    const [first, second] = await openBoth();
    await withGame(second, (game) => game.load({ ...game.save(), elapsedMs: 600_000 }));
    await turnStock(second, 2);
    await pressIn(second, 'toolbar', 'Undo');
    await returnTo(first, 4);
    expect((await stateIn(first)).elapsedMs).to.be.at.least(600_000);
    await pressIn(first, 'toolbar', 'Redo');
    await returnTo(second, 5);
    expect(await statisticsIn(second)).to.include({ played: 1 });
  });

  it('takes over time that was only spent thinking in the other tab', async () => {
    const [first, second] = await openBoth();
    const { elapsedMs } = await stateIn(first);
    const hasReached = (ms: number) =>
      document.querySelector('solitaire-game')!.state.elapsedMs >= ms;
    await second.waitForFunction(hasReached, {}, elapsedMs + 1500);
    expect(await stateIn(first), 'the hidden tab').to.include({ elapsedMs });
    // Stands still, so that only the other tab's time can bring it there.
    await withGame(first, (game) => (game.paused = true));
    await switchTo(first);
    await first.waitForFunction(hasReached, {}, elapsedMs + 1500);
  });

  it('loses nothing when the stale tab is closed or reloaded', async () => {
    const [first, second] = await openBoth();
    await turnStock(second, 4);
    await first.reload();
    await first.close({ runBeforeUnload: true });
    await second.reload();
    expect(await stateIn(second)).to.include({ moveCount: 7 });
  });

  it('keeps both games when a script moves in the hidden tab', async () => {
    const [first, second] = await openBoth();
    await turnStock(second, 4);
    await withGame(first, (game) => game.newGame('other'));
    await turnStock(first, 1);
    await returnTo(second, 1);
    await pressIn(second, 'toolbar', 'Menu');
    const listed = await withGame(second, (game) => game.shadowRoot!.textContent);
    expect(listed).to.contain('7 moves');
  });

  it('takes back a question that was asked about the older game', async () => {
    const first = await openTab(PAGE);
    await turnStock(first, 3);
    await pressIn(first, 'toolbar', 'Menu');
    await pressIn(first, 'menu-dialog', 'Reset');
    const second = await openTab(PAGE);
    await turnStock(second, 5);
    await returnTo(first, 8);
    expect(await first.$('>>> [part~=question-dialog]')).to.equal(null);
  });
});
