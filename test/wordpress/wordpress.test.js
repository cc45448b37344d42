// npm run test:wordpress
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { shortcodeOf } from '../../demo/code/shortcode.js';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { clickStock } from '../package/visit.js';
import { untilPart } from '../support/tabs.js';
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

  it('reads a value whole, whatever an editor has done to its quotes', async () => {
    const quotes = [
      '“”',
      '„“',
      '””',
      '‘’',
      '«»',
      '"”',
      ['&#8220;', '&#8221;'],
      ['&quot;', '&quot;'],
      ['&amp;quot;', '&amp;quot;'],
      ['&#x201c;', '&#x201d;'],
      ['\\"', '\\"'],
    ];
    for (const [open, close] of quotes) {
      const shortcode = `[solitaire variant=${open}Three’s Company${close} disable=${open}undo hint${close} daily]`;
      const tag = site.php(
        `echo do_shortcode(base64_decode('${Buffer.from(shortcode).toString('base64')}'));`,
      );
      assert.match(
        tag,
        /<solitaire-game variant="Three’s Company" disable="undo hint" daily="">/,
        shortcode,
      );
    }
  });

  /** The mode, the columns and the comments that a post's game shows. */
  async function lessonOn(page) {
    await untilPart(page, 'move-list');
    return page.$eval('solitaire-game', (game) => [
      game.state.mode,
      game.layout.tableau.slice(0, 3).map(({ up }) => up.join(' ')),
      [...game.shadowRoot.querySelectorAll('[part~=comment]')].map((node) =>
        node.textContent.trim(),
      ),
    ]);
  }

  const COLUMNS = ['KS JS', '', 'QS'];

  it('reads a position of several lines, with curled quotes and dashes, and quotes in comments', async () => {
    const comments = ['The "easy" one, isn\'t it?', 'A “Queen” or a \\n -- it’s 1/2 & so on'];
    for (const [open, close] of ['""', '“”', "''"]) {
      const value = (text) => open + text + close;
      const page = await publish(
        `Before\n\n[solitaire variant=freecell mode=${value('replay')}
          position=${value('Foundations: H–K C—K D-K S-10\r\nKS\u00a0JS\n\n:\nQS')}
          moves=${value(`1. 1h {${comments[0]}}\n2. 3h {${comments[1]}} 1h`)}]\n\nAfter`,
      );
      assert.deepEqual(await lessonOn(page), ['replay', COLUMNS, comments], open);
    }
  });

  it('keeps every sign of a comment, in the workshop’s shortcode and in the block', async () => {
    const comment = '"So" [gallery] [solitaire] \\n <b>1 < 2</b> & &amp; “♠” -- it\'s :)';
    const options = {
      variant: 'freecell',
      mode: 'replay',
      position: 'Foundations: H-K C-K D-K S-10\nKS JS\n:\nQS',
      moves: `1h {${comment}}\n3h 1h`,
    };
    const shortcode = shortcodeOf(options);
    for (const content of [
      shortcode,
      `<!-- wp:shortcode -->\n${shortcode}\n<!-- /wp:shortcode -->`,
    ]) {
      assert.deepEqual(await lessonOn(await publish(content)), ['replay', COLUMNS, [comment]]);
    }

    // WordPress itself takes markup out of an author's block, and escapes its ampersands.
    const unmarked = comment.replace('<b>1 < 2</b> & &amp;', '1 < 2 &');
    const json = JSON.stringify({ ...options, moves: `1h {${unmarked}}\n3h 1h` })
      .replaceAll('\\"', '\\u0022')
      .replace(/[<>&]|-(?=-)/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
    const page = await publish(`<!-- wp:solitaire-game/game ${json} /-->`);
    assert.deepEqual(await lessonOn(page), ['replay', COLUMNS, [unmarked]]);
  });

  it('takes colours and `no`, and tells an author of what it cannot take', async () => {
    const visit = await publish(
      '[solitaire variant=klondike show-score=no table=20324a accent="rgb(255, 180, 84)" font="&quot;Iowan Old Style&quot;, serif" card-back="url(/a.png)" text="red;top:0" colour=red]',
    );
    await clickStock(visit);
    assert.equal(
      (await attributesOn(visit)).style,
      '--solitaire-table:#20324a;--solitaire-accent:rgb(255, 180, 84);--solitaire-font:"Iowan Old Style", serif;',
    );
    assert.equal(await visit.$('solitaire-game >>> [part=score]'), null);
    assert.equal(await visit.$('.solitaire-game-faults'), null);
    const page = await logIn('author', visit.url());
    const note = await page.$eval('.solitaire-game-faults', (node) => node.textContent);
    assert.match(note, /“card-back” takes.*“text” takes.*no option “colour”/);
  });

  it('keeps the game’s space, so that nothing moves when it comes', async () => {
    const address = (await publish('[solitaire]\n\nAfter')).url();
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 1366, height: 625 },
    ]) {
      const page = await openTab();
      await page.setViewport(viewport);
      const heightOfPost = async () =>
        (await (await page.$('.entry-content')).boundingBox()).height;
      await page.setJavaScriptEnabled(false);
      await page.goto(address);
      const before = await heightOfPost();
      await page.setJavaScriptEnabled(true);
      await page.goto(address);
      await untilPart(page, 'card');
      assert.equal(await heightOfPost(), before);
    }
  });

  it('plays in a post that a script loads into a page with no game', async () => {
    const id = new URL((await publish('[solitaire variant=klondike]')).url()).searchParams.get('p');
    const page = await publish('Only words.');
    await page.evaluate(async (post) => {
      const { content } = await (await fetch(`/?rest_route=/wp/v2/posts/${post}`)).json();
      document.querySelector('main').innerHTML = content.rendered;
    }, id);
    await clickStock(page);
  });

  it('plays when its script is combined with others, moved and deferred', async () => {
    const address = (await publish('[solitaire variant=klondike]')).url();
    const html = await (await fetch(address)).text();
    const [starter, code] = /<script id=.solitaire-game-js-after[^>]*>(.*?)<\/script>/s.exec(html);
    const page = await openTab();
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const tag = '<script defer src="/cache/all.js"></script>';
      const moved = html.replace(starter, '').replace('</head>', `${tag}$&`);
      if (request.url() === address) request.respond({ contentType: 'text/html', body: moved });
      else if (request.url().endsWith('all.js')) request.respond({ body: `var a;${code}\nvar b` });
      else request.continue();
    });
    await page.goto(address);
    await clickStock(page);
    await page.click('solitaire-game >>> [part~=menu]');
    await untilPart(page, 'menu-dialog');
  });

  it('lets an author set up the block, see it and publish it', async () => {
    const page = await logIn('author', '/wp-admin/post-new.php');
    await page.locator('.edit-post-welcome-guide button[aria-label^=Close]').click();
    await page.evaluate(`wp.data.dispatch('core/block-editor')
      .insertBlock(wp.blocks.createBlock('solitaire-game/game'))`);
    const choose = async (label, value) => {
      const node = await page.waitForSelector(`.components-base-control label::-p-text(${label})`);
      await (await node.evaluateHandle(({ control }) => control)).select(value);
    };
    await choose('Game', 'klondike');
    await choose('Theme', 'paper');
    await choose('Language', 'de');
    await page.locator('label::-p-text(Only deals that can be won)').click();
    const canvas = page.frames().find((frame) => frame.name() === 'editor-canvas') ?? page;
    await canvas.waitForFunction(() => {
      const game = document.querySelector('solitaire-game');
      return game.layout?.variant === 'klondike' && game.shadowRoot.textContent.includes('Menü');
    });
    const id = await page.evaluate(`(async () => {
      wp.data.dispatch('core/editor').editPost({ title: 'A block', status: 'publish' });
      await wp.data.dispatch('core/editor').savePost();
      return wp.data.select('core/editor').getCurrentPostId();
    })()`);

    const post = await read(id);
    await clickStock(post);
    assert.deepEqual(await attributesOn(post), {
      variant: 'klondike',
      theme: 'paper',
      lang: 'de',
      winnable: '',
    });
  });

  it('goes on in its post with a game begun on the home page, and links to the post', async () => {
    const page = await publish(
      '[solitaire variant="deuces" deal-links]\n\n[solitaire variant="deuces"]',
    );
    const post = page.url();
    const gamesOn = async (address, turns) => {
      await page.goto(address);
      await page.waitForFunction(() => !!customElements.get('solitaire-game'));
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
    const page = await publish('Only words.');
    const requests = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.doesNotMatch(requests.join(), /solitaire/);
  });

  it('raises no PHP notice', () => {
    const log = readFileSync(site.log, { encoding: 'utf8', flag: 'a+' });
    assert.doesNotMatch(log, /solitaire-game/);
  });
});
