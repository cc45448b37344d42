/** An element that the page is known to have. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Found;
}

export function textElement(tag: keyof HTMLElementTagNameMap, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}
