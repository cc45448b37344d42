import { expect } from 'chai';
import { switchTo, untilHidden, useWindow } from './window.js';

describe('a real window', () => {
  const { openTab } = useWindow();

  it('hides a tab behind another, with the browser’s own events', async () => {
    const first = await openTab(`<solitaire-game></solitaire-game><script>
      changes = [];
      addEventListener('visibilitychange', (event) => changes.push([document.hidden, event.isTrusted]));
    </script>`);
    await first.evaluate('changes = []');
    const second = await openTab('<p>Something else', '/other');
    await untilHidden(first);
    await switchTo(first);
    await untilHidden(second);
    expect(await first.evaluate('changes')).to.eql([
      [true, true],
      [false, true],
    ]);
  });
});
