import { expect } from 'chai';
import { writeMoves } from '../../src/storage/move-text.js';
import { untilPart } from '../support/tabs.js';
import { labelOf, recordIn, turnStock, useVisitor } from './visitor.js';

describe('embed.html in a frame', () => {
  const visitor = useVisitor();

  async function embed(query: string, frameAttributes = '') {
    const { tab, blog, files } = visitor;
    blog.pages['/'] = `<!doctype html><meta charset="utf-8">
      <script>const heard = []; onmessage = ({ data }) => heard.push(data);</script>
      <iframe src="${files.origin}/embed.html?${query.replaceAll('&', '&amp;')}"
        width="700" height="500" ${frameAttributes}></iframe>`;
    await tab.goto(blog.origin);
    const frame = await (await tab.$('iframe'))!.contentFrame();
    await untilPart(frame, 'card');
    return frame;
  }

  /** The details of the messages of one type, once there are that many. */
  async function posted(type: string, count = 1) {
    const details = `heard.filter((data) => data.source === 'solitaire-game' && data.type === '${type}')
      .map(({ detail }) => detail)`;
    await visitor.tab.waitForFunction(`${details}.length >= ${count}`);
    return visitor.tab.evaluate(details);
  }

  const stateIn = (frame) => frame.$eval('solitaire-game', (game) => game.state);

  const styleIn = (frame) =>
    frame.$eval('solitaire-game', ({ style }) =>
      Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)])),
    );

  it('takes attributes and a language, in any letter case', async () => {
    const frame = await embed('Variant=Klondike&seed=Żółw %26 <b>&four-color&LANG=de');
    expect(await recordIn(frame)).to.include({ variant: 'klondike', seed: 'Żółw & <b>' });
    expect(await frame.$eval('solitaire-game', (game) => game.fourColor)).to.equal(true);
    expect(await labelOf(frame, 'menu')).to.equal('Menü');
  });

  it('takes colours by their full or short names, however the # is written', async () => {
    const frame = await embed(
      '--solitaire-table=%2320324a&text=fff&card-back=linear-gradient(red, rgb(0 0 9))' +
        '&radius=4px&font=Georgia, serif&accent=#ffb454&red=Crimson',
    );
    expect(await styleIn(frame)).to.eql({
      '--solitaire-table': '#20324a',
      '--solitaire-text': '#fff',
      '--solitaire-card-back': 'linear-gradient(red, rgb(0 0 9))',
      '--solitaire-radius': '4px',
      '--solitaire-font': 'Georgia, serif',
      '--solitaire-accent': '#ffb454',
      '--solitaire-red': 'Crimson',
    });
  });

  it('refuses, by name, each parameter that is wrong or would cause a request', async () => {
    const picture = `${visitor.blog.origin}/picture.png`;
    const refused = {
      table: `url(${picture})`,
      'card-back': `var(--unset, URL("${picture}"))`,
      'card-back-pattern': `image-set("${picture}" 1x)`,
      panel: `u\\72l(${picture})`,
      text: 'greenish',
      'card-images': `${picture}?{rank}{suit}`,
      style: 'color: red',
      varient: 'klondike',
    };
    const frame = await embed(`${new URLSearchParams(refused)}`);
    await turnStock(frame);
    const errors = await posted('game-error', Object.keys(refused).length);
    for (const [index, name] of Object.keys(refused).entries()) {
      expect(errors[index].code).to.equal('bad-parameter');
      expect(errors[index].message).to.include(`"${name}"`);
    }
    expect(await styleIn(frame)).to.eql({});
    expect(visitor.requests).to.eql([`${visitor.blog.origin}/`, frame.url()]);
  });

  it('posts the events of the game, from a sandbox too', async () => {
    const frame = await embed('variant=klondike&seed=1&theme=plaid', 'sandbox="allow-scripts"');
    await turnStock(frame);
    await frame.$eval('solitaire-game', (game) => {
      game.undo();
      const foundations = [...'CDHS'].map((suit) => [...'A23456789TJQK'].map((r) => r + suit));
      const waste = [foundations[3].pop()];
      const tableau = Array(7).fill({ down: [], up: [] });
      game.load({ variant: 'klondike', stock: [], waste, foundations, tableau });
      game.move({ from: 'waste', to: 'foundation-3', count: 1 });
    });
    expect((await posted('deal'))[0]).to.include({ variant: 'klondike', seed: '1' });
    expect((await posted('game-error'))[0]).to.include({ code: 'unknown-theme' });
    expect((await posted('move'))[0]).to.include({ from: 'stock', cause: 'player' });
    expect((await posted('undo'))[0]).to.include({ moveCount: 0 });
    expect((await posted('win'))[0].record.moves).to.have.length(1);
  });

  /** A post with a frame from its own origin. */
  async function embedAtHome(query: string, address = '/post') {
    const { tab, files } = visitor;
    files.pages['/post'] = `<!doctype html><meta charset="utf-8">
      <script>const heard = []; onmessage = ({ data }) => heard.push(data);</script>
      <iframe src="/embed.html?${query}" width="700" height="500"></iframe>`;
    await tab.goto(files.origin + address);
    const frame = await (await tab.$('iframe'))!.contentFrame();
    await untilPart(frame, 'card');
    return frame;
  }

  async function sharedLink(frame) {
    await frame.$eval('solitaire-game', (game) => game.showDialog('menu'));
    await untilPart(frame, 'menu-dialog');
    return frame.$eval('solitaire-game >>> input[readonly]', (field) => field.value);
  }

  it('shares links to the page around it, and opens the deal in such a link', async () => {
    const { tab, blog, files } = visitor;
    const query = 'variant=klondike&seed=7&deal-links';
    const atHome = await embedAtHome(query, '/post?subscriber=1');
    expect(await sharedLink(atHome)).to.equal(`${files.origin}/post?solitaire=klondike:7`);

    blog.pages['/post'] = `<!doctype html><iframe src="${files.origin}/embed.html?${query}"
      width="700" height="500" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
    await tab.goto(`${blog.origin}/post?subscriber=1&solitaire=freecell:617`);
    const frame = await (await tab.$('iframe'))!.contentFrame();
    await untilPart(frame, 'card');
    expect(await recordIn(frame)).to.include({ variant: 'freecell', seed: '617' });
    expect(await sharedLink(frame)).to.equal(`${blog.origin}/post?solitaire=freecell:617`);
  });

  it('shares links to itself where it is not told the page’s address', async () => {
    const link = await sharedLink(await embed('variant=klondike&seed=7&deal-links'));
    expect(link).to.contain(`${visitor.files.origin}/embed.html?`);

    const { tab, blog, files } = visitor;
    blog.pages['/blog/'] = `<!doctype html><iframe src="${files.origin}/embed.html?deal-links"
      width="700" height="500" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
    await tab.goto(`${blog.origin}/blog/?p=12`);
    const frame = await (await tab.$('iframe'))!.contentFrame();
    await untilPart(frame, 'card');
    expect(await sharedLink(frame)).to.contain(`${files.origin}/embed.html?`);
  });

  it('opens the replay in a link to the page around it', async () => {
    const moves = Array(3).fill({ from: 'stock', to: 'waste', count: 1 });
    const link = `solitaire=klondike:7&solitaire-replay=${encodeURIComponent(writeMoves(moves, []))}`;
    const { tab, blog, files } = visitor;
    blog.pages['/post'] = `<!doctype html><iframe src="${files.origin}/embed.html?deal-links"
      width="700" height="500" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
    const fromElsewhere = async () => {
      await tab.goto(`${blog.origin}/post?${link}`);
      return (await tab.$('iframe'))!.contentFrame();
    };
    for (const open of [() => embedAtHome('deal-links', `/post?${link}`), fromElsewhere]) {
      const frame = await open();
      await (await untilPart(frame, 'replay-button last')).click();
      expect(await stateIn(frame)).to.include({
        mode: 'replay',
        variant: 'klondike',
        seed: '7',
        moveCount: 3,
      });
    }
  });

  it('sets a puzzle, keeps its progress apart from another’s, and posts its win', async () => {
    const comment = 'Is "J" <b>first</b>? 100% & more + #1';
    const puzzle = (position: string) =>
      embed(
        `${new URLSearchParams({ variant: 'freecell', mode: 'puzzle', 'move-limit': '3', position, moves: `{${comment}}` })}`,
      );
    const sendHome = (frame, from: string) =>
      frame.$eval(
        'solitaire-game',
        (game, pile) => {
          const to = `foundation-${game.layout.foundations.findIndex(([ace]) => ace === 'AS')}`;
          game.move({ from: pile, to, count: 1 });
        },
        from,
      );

    const first = await puzzle('KS JS\nQS');
    expect(
      await (await untilPart(first, 'comment')).evaluate((node) => node.textContent.trim()),
    ).to.equal(comment);
    await sendHome(first, 'tableau-0');
    expect(await stateIn(await puzzle('KS QS\nJS'))).to.include({ mode: 'puzzle', moveCount: 0 });

    const again = await puzzle('KS JS\nQS');
    await sendHome(again, 'tableau-1');
    await sendHome(again, 'tableau-0');
    expect((await posted('win'))[0]).to.include({ mode: 'puzzle', moveCount: 3 });
  });

  it('reports a diagram’s own height, be it less than the frame’s or more', async () => {
    const heights: number[] = [];
    for (const position of ['KS / QH', 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS KD QC JD TC']) {
      const frame = await embed(`variant=freecell&mode=diagram&position=${position}`);
      const height = await frame.$eval('solitaire-game', (game) => game.offsetHeight);
      await visitor.tab.waitForFunction(
        `heard.findLast(({ type }) => type === 'resize')?.detail.height === ${height}`,
      );
      heights.push(height);
    }
    expect(heights[0]).to.be.within(150, 300);
    expect(heights[1]).to.be.above(600);
  });

  it('asks for no more height than the window has', async () => {
    await visitor.tab.setViewport({ width: 1366, height: 625 });
    for (const open of [embed, embedAtHome]) {
      await open('');
      await posted('resize');
      await visitor.tab.$eval('iframe', (frame) => (frame.width = '1350'));
      expect((await posted('resize', 2)).at(-1).height).to.be.within(320, 625);
    }
  });

  it('fills its frame, and reports the height that the game takes in a page', async () => {
    const { tab } = visitor;
    await tab.setViewport({ width: 1300, height: 1200 });
    const frame = await embedAtHome('');
    await tab.addScriptTag({ url: `${visitor.files.origin}/solitaire-game.classic.js` });
    await posted('resize');
    for (const [index, width] of [320, 800, 1200].entries()) {
      const natural = await tab.evaluate(async (pixels) => {
        document.querySelector('iframe')!.width = `${pixels}`;
        const game = document.body.appendChild(document.createElement('solitaire-game'));
        game.style.width = `${pixels}px`;
        await game.updateComplete;
        return game.offsetHeight;
      }, width);
      expect((await posted('resize', index + 2)).at(-1)).to.eql({ height: natural });
    }
    const heights = await frame.$eval('solitaire-game', (game) => [
      game.offsetHeight,
      document.documentElement.scrollHeight,
    ]);
    expect(heights).to.eql([500, 500]);
  });

  it('keeps a save for each deal asked for, whatever the order or the look', async () => {
    const movesIn = async (query: string) => (await recordIn(await embed(query))).moves.length;
    await turnStock(await embed('variant=klondike&seed=1'));
    const other = await embed('variant=klondike&seed=2');
    await turnStock(other);
    await turnStock(other);
    expect(await movesIn('theme=paper&seed=1&table=teal&lang=fr&variant=Klondike')).to.equal(1);
    expect(await movesIn('variant=klondike&seed=2')).to.equal(2);

    await turnStock(await embed('variant=klondike'));
    expect(await movesIn('variant=klondike&storage-key=sidebar')).to.equal(0);
    expect(await movesIn('variant=klondike')).to.equal(1);
  });
});
