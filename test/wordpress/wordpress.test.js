// npm run test:wordpress
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { clickStock } from '../package/visit.js';
import { PASSWORD, startWordPress } from './site.js';

const [{ attributes: ATTRIBUTES }] = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
  .modules[0].declarations;

describe('the plugin in WordPress', () => {
  let site, browser;

  async function openTab() {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(180_000);
    await page.setViewport({ width: 1280, height: 900 });
    return page;
  }

  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

  async function logIn(user, path) {
    const page = await openTab();
    await page.goto(`${site.origin}/wp-login.php?redirect_to=${encodeURIComponent(path)}`);
    await page.$eval('#user_login', (field, name) => (field.value = name), user);
    await page.$eval('#user_pass', (field, password) => (field.value = password), PASSWORD);
    await follow(page, '#wp-submit');
    return page;
  }

  async function read(id) {
    const page = await openTab();
    await page.goto(`${site.origin}/?p=${id}`);
    return page;
  }

  /** Publishes as the author, whose markup WordPress filters, and opens the post as a visitor. */
  function publish(content) {
    const text = `wp_slash(base64_decode('${Buffer.from(content).toString('base64')}'))`;
    return read(
      site.php(`wp_set_current_user(null, 'author'); kses_init();
        echo wp_insert_post(['post_title' => 'A game', 'post_status' => 'publish', 'post_content' => ${text}]);`),
    );
  }

  /** The attributes of the game's tag, as the server wrote them. */
  const attributesOn = (page) =>
    page.evaluate(async () => {
      const html = await (await fetch(location)).text();
      const game = new DOMParser()
        .parseFromString(html, 'text/html')
        .querySelector('solitaire-game');
      const entries = [...game.attributes].map(({ name, value }) => [name, value]);
      // What the plugin fills in for a post has a test of its own.
      return Object.fromEntries(
        entries
          .filter(([, value]) => !/^post-[\d-]+$/.test(value))
          .map(([name, value]) => [name, value === location.href ? '' : value]),
      );
    });

  before(async () => {
    site = await startWordPress();
    const options = await chromiumOptions();
    // The dashboard has links and pictures from elsewhere.
    options.args.push('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
    browser = await puppeteer.launch(options);
  });

  after(async () => {
    await browser?.close();
    await site?.stop();
  });

  it('installs from the zip, in the dashboard', async () => {
    const page = await logIn('admin', '/wp-admin/plugin-install.php?tab=upload');
    await (await page.$('#pluginzip')).uploadFile('dist/solitaire-game-wordpress.zip');
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a[href*="action=activate"]');
    assert.match(await page.$eval('tr.active', (row) => row.textContent), /Solitaire game/);
  });

  it('plays from a shortcode as people type it, in the language asked for', async () => {
    const page = await publish(
      'Before\n\n[solitaire Variant=“Klondike” seed="Żółw & <i>" four_color winnable=no lang="de-AT" onclick="x"]\n\nAfter',
    );
    await clickStock(page);
    assert.deepEqual(await attributesOn(page), {
      variant: 'Klondike',
      seed: 'Żółw & <i>',
      'four-color': '',
      lang: 'de-AT',
    });
    assert.ok(await page.$('solitaire-game >>> ::-p-text(Menü)'));
  });

  it('passes on every attribute, from the shortcode and from the block', async () => {
    const options = ATTRIBUTES.map(({ name, default: unset }) => [
      name,
      unset === 'false' || `${name}'s`,
    ]);
    const expected = Object.fromEntries(
      options.map(([name, value]) => [name, value === true ? '' : value]),
    );
    const words = options.map(([name, value]) => (value === true ? name : `${name}="${value}"`));
    for (const content of [
      `[solitaire ${words.join(' ')}]`,
      `<!-- wp:solitaire-game/game ${JSON.stringify(Object.fromEntries(options))} /-->`,
    ]) {
      assert.deepEqual(await attributesOn(await publish(content)), expected);
    }
  });

  it('lets an author set up the block, see it and publish it', async () => {
    const page = await logIn('author', '/wp-admin/post-new.php');
    await page.locator('.edit-post-welcome-guide button[aria-label^=Close]').click();
    await page.locator('.block-editor-default-block-appender__content').click();
    await page.keyboard.type('/solitaire');
    await page.locator('.components-autocomplete__result::-p-text(Solitaire)').click();
    await page.locator('label::-p-text(variant)').click();
    await page.keyboard.type('klondike');
    await page.locator('label::-p-text(four-color)').click();
    await page.waitForFunction(() => {
      const game = document.querySelector('solitaire-game');
      return game.layout.variant === 'klondike' && game.fourColor;
    });
    const id = await page.evaluate(`(async () => {
      wp.data.dispatch('core/editor').editPost({ title: 'A block', status: 'publish' });
      await wp.data.dispatch('core/editor').savePost();
      return wp.data.select('core/editor').getCurrentPostId();
    })()`);

    const post = await read(id);
    await clickStock(post);
    assert.deepEqual(await attributesOn(post), { variant: 'klondike', 'four-color': '' });
  });

  it('goes on in its post with a game begun on the home page, and links to the post', async () => {
    const page = await publish(
      '[solitaire variant="deuces" deal-links]\n\n[solitaire variant="deuces"]',
    );
    const post = page.url();
    const gamesOn = async (address, turns) => {
      await page.goto(address);
      return page.$$eval(
        'solitaire-game[variant=deuces]',
        (games, counts) =>
          games.map((game, index) => {
            for (let turn = 0; turn < counts[index]; turn++)
              game.move({ from: 'stock', to: 'waste', count: 1 });
            return [game.state.seed, game.state.moveCount, game.dealLinks];
          }),
        turns,
      );
    };
    // The default theme shows only excerpts on the home page.
    site.php(`wp_set_post_terms(wp_insert_post(['post_type' => 'wp_template', 'post_name' => 'home',
      'post_status' => 'publish', 'post_content' => '<!-- wp:query {"query":{"inherit":true}} --><!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --><!-- /wp:query -->']),
      get_stylesheet(), 'wp_theme');`);
    const atHome = await gamesOn(site.origin, [1, 2]);
    assert.deepEqual(
      atHome.map(([, ...rest]) => rest),
      [
        [1, post],
        [2, false],
      ],
    );
    assert.deepEqual(await gamesOn(post, [0, 0]), atHome);
  });

  it('loads nothing on a post without a game', async () => {
    assert.doesNotMatch(await (await publish('Only words.')).content(), /solitaire-game\.classic/);
  });

  it('raises no PHP notice', () => {
    const log = readFileSync(site.log, { encoding: 'utf8', flag: 'a+' });
    assert.doesNotMatch(log, /solitaire-game/);
  });
});
