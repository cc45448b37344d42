import type { Stage } from './stage.js';

/**
 * A script for the game's own markup and styles after the deal, with no game behind them. A click
 * slides one card and counts a move. It shows what the machine and the browser charge for a board.
 */
export async function stillCopyScript(stage: Stage): Promise<string> {
  const markup = await stage.visit(
    (page) =>
      page.evaluate(() => {
        const root = game.shadowRoot!;
        const rules = root.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
        return `<style>${rules.map(({ cssText }) => cssText).join('')}</style>${root.innerHTML}`;
      }),
    { slowdown: 1 },
  );
  return `customElements.define('solitaire-game', class extends HTMLElement {
    connectedCallback() {
      const root = this.attachShadow({ mode: 'open' });
      root.innerHTML = ${JSON.stringify(markup)};
      const [card, other] = [0, 1].map((column) =>
        [...root.querySelectorAll('.card[data-pile=tableau-' + column + ']')].at(-1));
      const places = [card.style.translate, other.style.translate];
      let count = 0;
      addEventListener('pointerup', () => {
        count++;
        card.style.translate = places[count % 2];
        card.animate([{ translate: places[1 - (count % 2)], offset: 0 }], 240);
        root.querySelector('[part=move-count]').textContent = count + ' moves';
      });
    }
  });`;
}
