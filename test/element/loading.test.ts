import { expect } from '@open-wc/testing';
import { deal, toLayout } from '../../src/engine.js';
import { distOrigin, refuseFiles } from '../support/host-pages.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT, SCRIPT_PATH } from './support/frame.js';
import { drag } from './support/gestures.js';
import { add, arrange, built, frames, ready, settle, tag, until } from './support/page.js';
import { press, textOf } from './support/parts.js';
import { ALL_IN_ORDER, MID_GAME } from './support/positions.js';
import { boxOf, expectShown } from './support/table.js';

describe('loading the script', () => {
  it('from another origin, under a strict policy, breaks no rule and asks for no more', async () => {
    const origin = await distOrigin();
    const script = `${origin}/solitaire-game.min.js`;
    const frame = await Frame.open(`<script type="module" src="${script}"></script><body>`, {
      csp: `default-src 'none'; script-src ${origin}; require-trusted-types-for 'script'; trusted-types lit-html`,
    });
    const { document: page, performance: timings } = frame.view;
    const violations: string[] = [];
    page.addEventListener('securitypolicyviolation', (event) =>
      violations.push(event.effectiveDirective),
    );
    const game = page.body.appendChild(page.createElement('solitaire-game'));
    const heard = watch(game);

    await arrange(game, MID_GAME);
    await drag(game, 't0>t1');
    await expectShown(game);
    for (const dialog of ['Rules', 'See waste', 'Menu']) await press(game, dialog);
    await arrange(game, ALL_IN_ORDER);
    await game.hint();
    game.finish();
    await heard.first('win');
    await settle(game);
    await frames();
    expect([heard.moves()[0], violations]).to.eql(['t0>t1', []]);
    expect(timings.getEntriesByType('resource').map(({ name }) => name)).to.eql([script]);
  });

  it('twice gives one game, which either copy can add to', async () => {
    const frame = await Frame.open(`${tag('variant="second-copy"')}${SCRIPT}
      <script type="module">
        import { defineVariant, SolitaireGame } from '${SCRIPT_PATH}?again';
        window.same = SolitaireGame === customElements.get('solitaire-game');
        defineVariant('second-copy', {
          name: 'Second copy', decks: 1, baseRank: 'A', foundations: 'empty', columns: [2, 2],
          faceUp: 'all', build: 'any-suit', runsMove: true, emptyColumn: 'any', turn: 1, redeals: 0,
        });
      </script>`);
    await expectShown(frame.game);
    expect([frame.view.same, frame.game.layout.stock.length]).to.eql([true, 48]);
  });

  it('beside a host’s own Lit is left alone by its hydration and polyfill hooks', async () => {
    const frame = await Frame.open(`<script>
        window.patched = [];
        for (const hook of ['litElementHydrateSupport', 'litElementPolyfillSupport',
          'litHtmlPolyfillSupport', 'reactiveElementPolyfillSupport']) {
          window[hook] = () => patched.push(hook);
        }
      </script>${tag()}${SCRIPT}`);
    await expectShown(frame.game);
    expect(frame.view.patched).to.eql([]);
  });

  it('gives a whole LitElement, which a host can subclass', async () => {
    const calls: string[] = [];
    class HostGame extends built.SolitaireGame {
      constructor() {
        super();
        this.addController({
          hostConnected: () => calls.push('hostConnected'),
          hostUpdated: () => calls.push('hostUpdated'),
        });
      }
      performUpdate() {
        calls.push('performUpdate');
        super.performUpdate();
      }
      willUpdate(changed) {
        calls.push('willUpdate');
        super.willUpdate(changed);
      }
      firstUpdated(changed) {
        calls.push('firstUpdated');
        super.firstUpdated(changed);
      }
    }
    customElements.define('host-game', HostGame);
    await expectShown(await ready(add().appendChild(new HostGame())));
    expect([...new Set(calls)]).to.eql([
      'hostConnected',
      'performUpdate',
      'willUpdate',
      'hostUpdated',
      'firstUpdated',
    ]);
  });

  it('late honours the properties that were set before it', async () => {
    const frame = await Frame.open(`${tag('variant="deuces"')}<script>
        Object.assign(document.querySelector('solitaire-game'),
          { variant: 'klondike', seed: 5, noToolbar: true });
        window.seeds = [];
        addEventListener('deal', ({ detail }) => seeds.push(detail.seed));
      </script>${SCRIPT}`);
    await expectShown(frame.game, toLayout(deal('klondike', 5)));
    expect([frame.view.seeds, frame.game.hasAttribute('no-toolbar')]).to.eql([['5'], true]);
    frame.game.seed = 6;
    await expectShown(frame.game, toLayout(deal('klondike', 6)));
  });

  it('late lets the very next statement use those properties', async () => {
    const frame = await Frame.open(`${tag()}
      <script>document.querySelector('solitaire-game').seed = 'early'</script>
      <script type="module">
        import '${SCRIPT_PATH}';
        window.seed = document.querySelector('solitaire-game').save().seed;
      </script>`);
    expect(frame.view.seed).to.equal('early');
  });

  it('hides the content that stands in for it while scripts are off', async () => {
    const page = `${SCRIPT}${tag('', '<p>This game needs scripts.</p>')}`;
    const shown = [];
    for (const sandbox of ['allow-same-origin', '']) {
      const { game } = await Frame.open(page, { sandbox });
      shown.push(boxOf(game.querySelector('p')!).height > 0);
    }
    expect(shown).to.eql([true, false]);
  });
});

// Browsers differ in whether they ask again for a module that has failed.
describe('a file of the lazy build that has failed', () => {
  for (const name of ['element', 'interaction', 'menu']) {
    it(`comes at the second try: ${name}`, async () => {
      await refuseFiles(name, `/${name}-`);
      const loader = `${await distOrigin()}/copy-${name}/lazy/solitaire-game.js`;
      const { game, view } = await Frame.open(
        `<script type="module" src="${loader}"></script>${tag()}`,
      );
      const tryAgain = () =>
        [...game.shadowRoot!.querySelectorAll('button')].find((node) =>
          /Try again/.test(textOf(node)),
        );
      if (name === 'menu') {
        await view.customElements.whenDefined('solitaire-game');
        game.showDialog('menu');
      }
      await until(tryAgain);
      await refuseFiles(name, '');
      tryAgain()!.click();
      await until(() =>
        game.shadowRoot!.querySelector(name === 'menu' ? '[part~=menu-dialog]' : '.notices'),
      );
      expect(!!tryAgain()).to.equal(false);
    });
  }
});
