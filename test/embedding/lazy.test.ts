import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { LANGUAGES, lazyFiles } from '../../scripts/vite/files.js';
import type { SolitaireGame } from '../../src/index.js';
import { untilPart } from '../support/tabs.js';
import { labelOf, recordIn, turnStock, useVisitor } from './visitor.js';

const LOADER = '<script type="module" src="/lazy/solitaire-game.js"></script>';
const GAME = '<solitaire-game variant="klondike" seed="1"></solitaire-game>';
const FAR = '<div style="height:400vh"></div>';

describe('the lazy build', () => {
  const visitor = useVisitor();
  /** Files whose names match are answered with an error, or not at all until they are let go. */
  let missing: RegExp | undefined, slow: RegExp | undefined;
  let waiting: (() => unknown)[];
  let replaced: Record<string, string>;

  async function open(body: string, head = '') {
    const { tab, files } = visitor;
    files.pages['/post'] = `<!doctype html><html lang="en"><meta charset="utf-8">${head}${body}`;
    await tab.goto(`${files.origin}/post`, { waitUntil: 'domcontentloaded' });
    return tab;
  }

  beforeEach(async () => {
    [missing, slow, waiting, replaced] = [undefined, undefined, [], {}];
    const { tab } = visitor;
    await tab.evaluateOnNewDocument(`errors = [];
      addEventListener('game-error', ({ detail }) => errors.push(detail.code));`);
    await tab.setRequestInterception(true);
    tab.on('request', (request) => {
      const name = request.url().split('/').at(-1)!;
      if (replaced[name]) request.respond({ contentType: 'text/javascript', body: replaced[name] });
      else if (missing?.test(name)) request.respond({ status: 404 });
      else if (slow?.test(name)) waiting.push(() => request.continue());
      else request.continue();
    });
  });

  /** The scripts that have been asked for, without their hashes. */
  const fetched = () =>
    visitor.requests.flatMap((url) => /lazy\/([a-z]+)[^/]*$/.exec(url)?.[1] ?? []);
  const pressTool = async (name: string) => (await untilPart(visitor.tab, `tool ${name}`)).click();
  const untilInteractive = () =>
    visitor.tab.waitForFunction(() =>
      document.querySelector('solitaire-game')!.shadowRoot?.querySelector('.notices'),
    );
  const untilText = (text: string) =>
    visitor.tab.waitForFunction(
      (wanted) =>
        document.querySelector('solitaire-game')!.shadowRoot!.textContent!.includes(wanted),
      {},
      text,
    );
  async function tryAgain() {
    await untilText('Try again');
    await visitor.tab.click('solitaire-game >>> button::-p-text(Try again)');
  }
  const untilError = () => visitor.tab.waitForFunction('errors.includes("not-loaded")');
  const heightOf = () => visitor.tab.$eval('solitaire-game', (game) => game.offsetHeight);

  it('fetches only the loader for a game that is never seen, and keeps its space', async () => {
    const tab = await open(LOADER + FAR + GAME);
    await tab.waitForNetworkIdle({ idleTime: 200 });
    const height = await heightOf();
    expect(fetched()).to.eql(['solitaire']);

    await tab.evaluate('scrollTo(0, 1e6)');
    await untilPart(tab, 'card');
    expect(await heightOf()).to.equal(height);
  });

  it('draws a board from two files, and fetches each of the others when it is needed', async () => {
    slow = /^interaction/;
    const tab = await open(LOADER + GAME);
    await untilPart(tab, 'card');
    // A tap that comes before the code to play it is not lost.
    await (await untilPart(tab, 'pile stock')).click();
    await tab.waitForNetworkIdle({ idleTime: 100, concurrency: 1 });
    for (const letGo of waiting) letGo();
    await untilInteractive();
    expect((await recordIn(tab)).moves).to.have.length(1);
    expect(fetched()).to.eql(['solitaire', 'element', 'interaction']);

    await pressTool('hint');
    await untilPart(tab, 'hinted');
    await pressTool('menu');
    await untilPart(tab, 'menu-dialog');
    expect(fetched().slice(3)).to.have.members(['solvers', 'stuck', 'menu']);
  });

  describe('fetches the rules of the short games', () => {
    const variantShown = () => visitor.tab.$eval('solitaire-game', (game) => game.state.variant);

    it('before the first board of a page or a link that names one, and deals once', async () => {
      await visitor.tab.evaluateOnNewDocument(
        `deals = []; addEventListener('deal', ({ detail }) => deals.push(detail.variant));`,
      );
      const tab = await open(LOADER + GAME.replace('klondike', 'Pyramid'));
      await untilPart(tab, 'draw');
      await untilInteractive();
      expect(fetched()).to.eql(['solitaire', 'element', 'more', 'interaction']);
      expect(await tab.evaluate('[deals, errors]')).to.eql([['pyramid'], []]);

      await open(LOADER + GAME.replace('>', ' deal-links>'));
      await tab.goto(`${tab.url()}?solitaire=golf:7`);
      await turnStock(tab);
      expect(await recordIn(tab)).to.include({ variant: 'golf', seed: '7' });
    });

    it('when one is chosen, and again when the player comes back to it', async () => {
      const tab = await open(`${LOADER}<solitaire-game games="all"></solitaire-game>`);
      await pressTool('menu');
      await untilPart(tab, 'menu-dialog');
      await tab.click('solitaire-game >>> [data-shortcut^=choose]');
      await untilText('TriPeaks');
      await tab.click('solitaire-game >>> ::-p-text(TriPeaks)');
      await tab.waitForFunction('document.querySelector("solitaire-game").variant === "tripeaks"');
      await turnStock(tab);
      await tab.reload();
      await untilPart(tab, 'card');
      expect(await variantShown()).to.equal('tripeaks');
      expect((await recordIn(tab)).moves).to.have.length(1);
    });

    it('for a script, whose calls are carried out once they have come', async () => {
      const tab = await open(LOADER + GAME);
      await untilPart(tab, 'card');
      await tab.$eval('solitaire-game', async (game) => {
        game.load({ version: 1, variant: 'golf', seed: 'a', moves: [], elapsedMs: 0 });
        await game.updateComplete;
      });
      expect(await recordIn(tab)).to.include({ variant: 'golf', seed: 'a' });

      await open(LOADER + GAME);
      await untilPart(tab, 'card');
      await tab.$eval('solitaire-game', async (game) => {
        const rules = { extends: 'yukon', name: 'Russian', build: 'same-suit' } as const;
        (game.constructor as typeof SolitaireGame).defineVariant('russian', rules);
        game.variant = 'russian';
        game.newGame('b');
        await game.updateComplete;
      });
      expect(await recordIn(tab)).to.include({ variant: 'russian', seed: 'b' });
    });

    it('without a move in the old game meanwhile, and gives way to a later choice', async () => {
      const tab = await open(LOADER + GAME);
      await untilPart(tab, 'card');
      const outcome = await tab.$eval('solitaire-game', async (game) => {
        game.load({ version: 1, variant: 'golf', seed: 'a', moves: [], elapsedMs: 0 });
        const hasMoved = game.move({ from: 'stock', to: 'waste', count: 1 });
        game.variant = 'spider';
        await game.updateComplete;
        return [hasMoved, game.state.variant];
      });
      expect(outcome).to.eql([false, 'spider']);
    });

    it('to check a backup that has one', async () => {
      const tab = await open(LOADER + GAME.replace('klondike', 'golf'));
      await untilPart(tab, 'card');
      const backup = await tab.$eval('solitaire-game', (game) => {
        game.move({ from: 'stock', to: 'waste', count: 1 });
        return JSON.stringify(game.exportData());
      });
      await open('');
      await tab.evaluate('localStorage.clear()');
      await open(LOADER + GAME);
      await untilPart(tab, 'card');
      const cause = await tab.$eval(
        'solitaire-game',
        (game, data) => {
          game.importData(data);
          return game.updateComplete.catch(({ message }) => message);
        },
        backup.replace(/"moves":"[^"]*"/, `"moves":"${'YZ'.repeat(30)}"`),
      );
      expect(cause).to.contain('Save 1 cannot be imported');
    });
  });

  it('fetches the modes for a page that has one, and for a diagram nothing else', async () => {
    const ending = 'variant="freecell" position="KS JS / QS"';
    const tab = await open(`${LOADER}<solitaire-game ${ending} mode="diagram"></solitaire-game>`);
    await untilPart(tab, 'card');
    await tab.waitForNetworkIdle({ idleTime: 200 });
    expect(fetched()).to.eql(['solitaire', 'element', 'modes']);
    expect(await tab.evaluate('[localStorage.length, errors]')).to.eql([0, []]);

    await open(
      `${LOADER}<solitaire-game variant="golf" seed="1" mode="replay" moves="s"></solitaire-game>`,
    );
    await (await untilPart(tab, 'next')).click();
    await untilText('Move 1 of 1');
  });

  it('says that a link’s moves are damaged, with no error on the way', async () => {
    const tab = await open(LOADER + GAME.replace('seed="1"', 'deal-links'));
    const thrown: unknown[] = [];
    tab.on('pageerror', (error) => thrown.push(error));
    await tab.goto(`${tab.url()}?solitaire=klondike:1&solitaire-replay=a`);
    await untilText('Play this deal');
    expect(thrown).to.eql([]);
  });

  it('opens on a game that the first release saved, and takes in a backup', async () => {
    const tab = await open('');
    const record = { version: 1, variant: 'klondike', seed: '9', elapsedMs: 0 };
    const moves = [{ from: 'stock', to: 'waste', count: 1 }];
    const save = JSON.stringify({
      version: 1,
      id: 'old',
      savedAt: 1,
      record: { ...record, moves },
    });
    await tab.evaluate((text) => (localStorage['solitaire-game:save:klondike:key:k'] = text), save);
    await open(LOADER + GAME.replace('seed="1"', 'storage-key="k"'));
    await untilPart(tab, 'card');
    expect(await recordIn(tab)).to.deep.include({ seed: '9', moves });

    const backup = await tab.$eval('solitaire-game', (game) => game.exportData());
    await open('');
    await tab.evaluate('localStorage.clear()');
    await open(LOADER + GAME);
    await untilPart(tab, 'card');
    const saves = await tab.$eval(
      'solitaire-game',
      async (game, data) => {
        game.importData(data);
        await game.updateComplete;
        return game.exportData().saves;
      },
      backup,
    );
    expect(saves).to.have.length(1);
  });

  it('loads for a tag that is eager, is added later, or is reached by Tab', async () => {
    await untilPart(await open(LOADER + FAR + GAME.replace('>', ' loading="eager">')), 'card');

    const tab = await open(`${LOADER}<body>`);
    await tab.evaluate((markup) => (document.body.innerHTML = markup), GAME);
    await turnStock(tab);

    await open(LOADER + FAR + GAME.replace('"1"', '"2"'));
    await tab.keyboard.press('Tab');
    await untilInteractive();
    await tab.keyboard.press('Enter');
    expect((await recordIn(tab)).moves).to.have.length(1);
  });

  it('gives a script the class on request, and keeps properties that were set before', async () => {
    const tab = await open(`${FAR}${GAME}<script type="module">
      import { load } from '/lazy/solitaire-game.js';
      const game = document.querySelector('solitaire-game');
      game.variant = 'spider';
      (await load()).defineText('en', { hint: 'Help', played: 'Tries' });
      window.variant = game.state.variant;
    </script>`);
    await tab.waitForFunction('window.variant === "spider"');
    await tab.evaluate('scrollTo(0, 1e6)');
    expect(await labelOf(tab, 'hint')).to.equal('Help');
    await pressTool('menu');
    await untilText('Tries');
  });

  it('speaks the page’s language from the first board on, and follows a change', async () => {
    const tab = await open(`${LOADER}<div lang="de-AT">${GAME}</div>`);
    expect(await labelOf(tab, 'menu')).to.equal('Menü');
    await tab.evaluate('document.querySelector("div").lang = "fr"');
    await untilText('Indice');
    expect(fetched()).to.include.members(['de', 'fr']).and.not.include('es');
  });

  it('draws the board in English when its language is slow to come', async () => {
    slow = /^de-/;
    const tab = await open(LOADER + GAME.replace('>', ' lang="de">'));
    expect(await labelOf(tab, 'menu')).to.equal('Menu');
    for (const letGo of waiting) letGo();
    await untilText('Menü');
  });

  it('reports bad text once it can check it, and plays on without it', async () => {
    const tab = await open(`${GAME}<script type="module">
      import { load } from '/lazy/solitaire-game.js';
      window.reportError = ({ message }) => errors.push(message);
      (await load()).defineText('en', { hint: 'Help', helo: 'x' });
    </script>`);
    await untilInteractive();
    expect(await tab.evaluate('errors')).to.eql(['There is no text called "helo".']);
    expect(await labelOf(tab, 'hint')).to.equal('Hint');
  });

  it('has a file for each language', () => {
    const names = lazyFiles().map((file) => file.slice('lazy/'.length, -'-12345678.min.js'.length));
    expect(names).to.include.members(LANGUAGES);
  });

  it('works under a strict policy', async () => {
    const policy = `default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html`;
    await visitor.tab.evaluateOnNewDocument(
      `addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective))`,
    );
    const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    const tab = await open(LOADER + GAME.replace('>', ' theme="blend" lang="es">'), head);
    await turnStock(tab);
    await pressTool('menu');
    await untilPart(tab, 'menu-dialog');
    expect(await tab.evaluate('errors.filter((name) => name !== "img-src")')).to.eql([]);
  });

  describe('says that a file has not come, and can try again', () => {
    const cases = {
      element: [GAME, 'card'],
      interaction: [GAME, 'card'],
      blend: [GAME.replace('>', ' theme="blend">'), 'card'],
      de: [GAME.replace('>', ' lang="de">'), 'card'],
      menu: [GAME, 'menu-dialog'],
      modes: [GAME.replace('>', ' mode="diagram">'), 'diagram'],
      more: [GAME.replace('klondike', 'golf'), 'card'],
    };
    for (const [name, [markup, part]] of Object.entries(cases)) {
      it(name, async () => {
        missing = new RegExp(`^${name}-`);
        const tab = await open(LOADER + markup);
        if (name === 'menu') await pressTool('menu');
        await untilError();
        // The message moves into a tip once the rest of the game has come.
        if (['blend', 'de', 'more', 'modes'].includes(name)) await untilPart(tab, 'tip');
        missing = undefined;
        await tab.evaluate('errors = []');
        await tryAgain();
        await untilPart(tab, part);
        if (name !== 'modes') await untilInteractive();
        await tab.waitForNetworkIdle({ idleTime: 100 });
        expect(await tab.evaluate('errors')).to.eql([]);
        if (name === 'de') expect(await labelOf(tab, 'menu')).to.equal('Menü');
      });
    }

    it('solvers', async () => {
      missing = /^solvers-/;
      const tab = await open(LOADER + GAME);
      await pressTool('hint');
      await tab.waitForFunction('errors.includes("no-solver")');
      missing = undefined;
      await pressTool('hint');
      await untilPart(tab, 'hinted');
    });
  });

  it('plays on to a win after the site has replaced every file', async () => {
    const tab = await open(LOADER + GAME);
    await turnStock(tab);
    missing = /\.min\.js/;
    await pressTool('menu');
    await untilError();
    await tab.keyboard.press('Escape');
    await tab.$eval('solitaire-game', (game) => {
      const foundations = [...'CDHS'].map((suit) => [...'A23456789TJQK'].map((r) => r + suit));
      const waste = [foundations[3].pop()];
      const tableau = Array(7).fill({ down: [], up: [] });
      game.load({ variant: 'klondike', stock: [], waste, foundations, tableau });
    });
    await (await untilPart(tab, 'card spades rank-k')).click();
    await untilPart(tab, 'win-dialog');
  });

  it('finds the new files from a loader that is older than the site', async () => {
    const loader = readFileSync('dist/lazy/solitaire-game.js', 'utf8');
    replaced = { 'solitaire-game.js': loader.replace(/element-[\w-]+/, 'element-gone') };
    const tab = await open(LOADER + GAME);
    await turnStock(tab);
    expect(await tab.evaluate('errors')).to.eql([]);
  });

  it('has no file that imports the loader, or waits for a third file', () => {
    for (const file of lazyFiles()) {
      const imports = readFileSync(`dist/${file}`, 'utf8').match(/(?<=from"\.\/)[a-z]+/g) ?? [];
      const isFirst = /element|solitaire/.test(file);
      // The stuck search is asked for together with the solvers.
      const others = file.includes('solvers') ? ['element', 'stuck'] : ['element', 'interaction'];
      expect(isFirst ? [] : others, file).to.include.members(imports);
    }
  });
});
