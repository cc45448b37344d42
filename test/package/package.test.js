import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickStock, visit, waitForOutput } from './visit.js';
import { createApp, packTarball, publishToGit, run } from './workshop.js';

const tarball = await packTarball();

/** Each recipe shows the move count, and then the win, in an `<output>`. */
async function play(app, check = () => {}) {
  await visit(join(app, 'dist'), async (page) => {
    await clickStock(page);
    await waitForOutput(page, 'Moves: 1');
    await check(page);
    await page.$eval('solitaire-game', (game) => {
      const foundations = [...'CDHS'].map((suit) => [...'A23456789TJQK'].map((r) => r + suit));
      const waste = [foundations[3].pop()];
      const tableau = Array(7).fill({ down: [], up: [] });
      game.load({ variant: 'klondike', stock: [], waste, foundations, tableau });
      game.move({ from: 'waste', to: 'foundation-3', count: 1 });
    });
    await waitForOutput(page, 'You won!');
  });
}

async function buildAndPlay(app, check) {
  await run(app, 'npm', 'run', 'build');
  await play(app, check);
}

/** Passing proves little if everything is `any`, so each slip must also be caught. */
async function checkTypes(app, file, slips) {
  await run(app, 'npm', 'run', 'check');
  const path = join(app, file);
  const recipe = readFileSync(path, 'utf8');
  writeFileSync(
    path,
    slips.reduce((text, [right, wrong]) => text.replace(right, wrong), recipe),
  );
  await assert.rejects(run(app, 'npm', 'run', 'check'), ({ message }) => {
    for (const [, , complaint] of slips) assert.match(message, complaint);
    return true;
  });
  writeFileSync(path, recipe);
}

const WRONG_DETAIL = ['detail.moveCount', 'detail.points', /'points' does not exist/];
/** Each framework spells a listener in its own way, and a hyphen in the name must not upset that. */
const WRONG_STATE = [
  /move(\W+event\W+[^]*?detail)\.moveCount/,
  'state-change$1.points',
  /'points' does not exist/,
];
const WRONG_PROPERTY = ['variant="klondike"', 'winnable="yes"', /'string' is not assignable/];

async function switchOption(page) {
  const game = await page.$('solitaire-game');
  for (const wanted of [false, true, false]) {
    await page.waitForFunction((element, on) => element.fourColor === on, {}, game, wanted);
    await page.click('input');
  }
}

/** Code that compiles only if the frameworks' props are exactly the attributes and the events. */
function everyProp() {
  const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0]
    .declarations;
  const keys = (names) => JSON.stringify(Object.fromEntries(names.map((name) => [name, true])));
  const props = {
    Attributes: element.attributes.map(({ name }) => name),
    Properties: element.attributes.map(({ fieldName }) => fieldName),
    Listeners: element.events.map(({ name }) => `on${name}`),
  };
  return [
    `import type * as props from './node_modules/solitaire-game/src/frameworks/props.js';`,
    ...Object.entries(props).map(
      ([type, names]) => `(${keys(names)}) satisfies Record<keyof props.${type}, true>;`,
    ),
  ].join('\n');
}

describe('the packed file', () => {
  it('passes publint', () => run('.', 'npx', 'publint', 'run', tarball, '--strict'));

  it('has the right types for ESM', () => {
    const notModules = ['--exclude-entrypoints', 'solitaire-game.classic.js', 'embed.html'];
    return run('.', 'npx', 'attw', tarball, '--profile=esm-only', ...notModules);
  });
});

describe('a fresh Vite app', () => {
  let app;
  before(async () => (app = await createApp('vite', 'Any bundler', tarball)));

  it('runs a game from the packed file', () => buildAndPlay(app));

  it('has a typed tag and typed events', () => checkTypes(app, 'main.ts', [WRONG_DETAIL]));

  it('has a prop for each attribute and event, and for nothing read-only', async () => {
    writeFileSync(join(app, 'props.ts'), everyProp());
    await run(
      app,
      'npx',
      'tsc',
      '--ignoreConfig',
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      'props.ts',
    );
  });

  it('can import every entry in Node', async () => {
    assert.match(await run(app, 'node', 'in-node.js'), /^winnable, won: true$/m);
  });

  it('runs a game from a git URL', async () => {
    await buildAndPlay(await createApp('vite', 'Any bundler', await publishToGit()));
  });
});

for (const [heading, file] of [
  ['React', 'Game.tsx'],
  ['Vue', 'Game.vue'],
  ['Svelte', 'Game.svelte'],
]) {
  describe(`the ${heading} recipe`, () => {
    let app;
    before(async () => (app = await createApp(heading.toLowerCase(), heading, tarball)));

    it('runs a game, and switches a boolean option', () => buildAndPlay(app, switchOption));

    it('has a typed tag and typed events', () =>
      checkTypes(app, file, [WRONG_STATE, WRONG_PROPERTY]));

    it('renders on the server, and then hydrates with the same element', async () => {
      await run(app, 'npx', 'vite', 'build', '--ssr', 'server.js', '--outDir', 'server');
      const markup = (await run(app, 'node', 'server/server.js')).trim();
      assert.match(markup, /<solitaire-game[^>]+klondike/);

      // Only a development build says when hydration finds a mismatch.
      writeFileSync(join(app, '.env'), 'NODE_ENV=development');
      await run(app, 'npm', 'run', 'build');
      const page = join(app, 'dist/index.html');
      const served = `<main>${markup}</main>
        <script>const served = document.querySelector('solitaire-game')</script>`;
      writeFileSync(page, readFileSync(page, 'utf8').replace('<main></main>', served));
      await play(app, async (tab) => {
        assert.equal(await tab.evaluate('served.isConnected'), true);
        await switchOption(tab);
      });
    });
  });
}

describe('the Eleventy recipe', () => {
  it('runs a game', async () => {
    const app = await createApp('eleventy', 'Static-site generators', tarball);
    await run(app, 'npm', 'run', 'build');
    await visit(join(app, '_site'), clickStock);
  });
});
