/** An element that the page is known to have. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Found;
}

export function textElement(tag: keyof HTMLElementTagNameMap, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Leaves the same text alone: rewriting a live region makes a screen reader repeat it. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
