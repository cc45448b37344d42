import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { clickStock, visit, waitForOutput } from './visit.js';
import { createApp, packTarball, publishToGit, run } from './workshop.js';

const tarball = await packTarball();

/** Each recipe shows the move count, and then the win, in an `<output>`. */
async function buildAndPlay(app, check = () => {}) {
  await run(app, 'npm', 'run', 'build');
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

/** Passing proves little if everything is `any`, so each slip must also be caught. */
async function checkTypes(app, file, slips) {
  await run(app, 'npm', 'run', 'check');
  const path = join(app, file);
  const recipe = readFileSync(path, 'utf8');
  for (const [right, wrong, complaint] of slips) {
    writeFileSync(path, recipe.replace(right, wrong));
    await assert.rejects(run(app, 'npm', 'run', 'check'), complaint);
  }
  writeFileSync(path, recipe);
}

const WRONG_DETAIL = ['detail.moveCount', 'detail.score', /'score' does not exist/];
const WRONG_PROPERTY = ['variant="klondike"', 'daily="yes"', /'string' is not assignable/];

describe('the packed file', () => {
  it('passes publint', () => run('.', 'npx', 'publint', 'run', tarball, '--strict'));

  it('has the right types for ESM', () => run('.', 'npx', 'attw', tarball, '--profile=esm-only'));
});

describe('a fresh Vite app', () => {
  let app;
  before(async () => (app = await createApp('vite', 'Any bundler', tarball)));

  it('runs a game from the packed file', () => buildAndPlay(app));

  it('has a typed tag and typed events', () => checkTypes(app, 'main.ts', [WRONG_DETAIL]));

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

    it('runs a game, and switches a boolean option', () =>
      buildAndPlay(app, async (page) => {
        const game = await page.$('solitaire-game');
        for (const wanted of [false, true, false]) {
          await page.waitForFunction((element, on) => element.fourColor === on, {}, game, wanted);
          await page.click('input');
        }
      }));

    it('has a typed tag and typed events', () =>
      checkTypes(app, file, [WRONG_DETAIL, WRONG_PROPERTY]));

    it('renders on the server', async () => {
      await run(app, 'npx', 'vite', 'build', '--ssr', 'server.js', '--outDir', 'server');
      assert.match(await run(app, 'node', 'server/server.js'), /<solitaire-game[^>]+klondike/);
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
