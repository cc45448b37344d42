import { expect, fixture, html } from '@open-wc/testing';
import { LitElement } from 'lit';
import { SolitaireGame } from '../../src/index.js';

type Listed = { name: string; static?: boolean }[];

const textOf = async (path: string) => (await fetch(path)).text();
const [manifest, script] = await Promise.all([
  textOf('/custom-elements.json'),
  textOf('/dist/solitaire-game.min.js'),
]);
const element: Record<string, Listed> = JSON.parse(manifest).modules[0].declarations[0];
const namesIn = (list: Listed) => list.map(({ name }) => name);
const found = (pattern: RegExp) => [...new Set(script.match(pattern))];

describe('custom-elements.json', () => {
  it('lists the attributes that the element observes', () => {
    expect(namesIn(element.attributes)).to.have.members(SolitaireGame.observedAttributes);
  });

  it('lists the members that the element adds to Lit’s', () => {
    const own = Object.getOwnPropertyNames(SolitaireGame.prototype);
    expect(namesIn(element.members.filter((member) => !member.static))).to.have.members(
      // The property `show-score` is only how React sets the attribute.
      own.filter((name) => !(name in LitElement.prototype) && name !== 'show-score'),
    );
  });

  it('lists the custom properties that the built file reads', () => {
    expect(namesIn(element.cssProperties)).to.have.members(found(/--solitaire(-[a-z]+)+/g));
  });

  it('lists the slots that the built file has', () => {
    expect(namesIn(element.slots)).to.have.members(found(/(?<=<slot name="?)[a-z-]+/g));
  });

  it('lists every part on the table and in each dialog that the toolbar opens', async () => {
    const game = await fixture<SolitaireGame>(
      html`<solitaire-game variant="klondike" seed="1" games="all" no-storage></solitaire-game>`,
    );
    const root = game.shadowRoot!;
    const parts = new Set<string>();
    for (const tool of ['menu', 'rules']) {
      root.querySelector<HTMLElement>(`[part~="tool"][part~="${tool}"]`)!.click();
      await game.updateComplete;
      for (const node of root.querySelectorAll('[part]')) node.part.forEach((p) => parts.add(p));
    }
    expect([...parts]).to.include.members(['card', 'rules-dialog', 'menu-dialog']);

    // A family of names, such as the ranks, is given in the description of the part that has them.
    const numbered = /^(rank|tableau|foundation)-\d+$/;
    const listed = JSON.stringify(element.cssParts);
    const missing = [...parts].filter(
      (part) => !numbered.test(part) && !new RegExp(`["\`]${part}["\`]`).test(listed),
    );
    expect(missing).to.eql([]);
  });
});
