import { html, render } from 'lit';

/** The slot for the cards being dragged. */
export const HAND = 'hand';
const HAND_STYLE = 'display:block;position:relative;z-index:400;will-change:transform';

/**
 * The parent of every pile and card. Cards slotted into its hand move as one layer, at the cost
 * of one element's style, and yet keep their parent, their focus and the finger that is on them.
 */
export function createGauge(): HTMLElement {
  const gauge = document.createElement('div');
  gauge.className = 'gauge';
  render(
    html`<slot></slot><slot name=${HAND} .style=${HAND_STYLE}></slot>`,
    gauge.attachShadow({ mode: 'open' }),
  );
  return gauge;
}

export function handNode(root: ShadowRoot): Element {
  return root.querySelector('.gauge')!.shadowRoot!.lastElementChild!;
}
