import { nothing, render } from 'lit';

/** An attribute that is undefined, or left out, is removed. */
type Attributes = Record<string, string | number | undefined>;

const lastPainted = new WeakMap<HTMLElement, Attributes>();

/** Gives a node these attributes and this content, touching only what has changed. */
export function paint(node: HTMLElement, attributes: Attributes, content?: unknown): void {
  const last = lastPainted.get(node) ?? {};
  lastPainted.set(node, attributes);
  for (const name in { ...last, ...attributes }) {
    const value = attributes[name];
    if (value === last[name]) continue;
    if (value === undefined) node.removeAttribute(name);
    // A strict content security policy refuses the attribute, but not the property.
    else if (name === 'style') node.style.cssText = `${value}`;
    else node.setAttribute(name, `${value}`);
  }
  if (content || node.firstChild) render(content || nothing, node);
}

/** The names whose conditions hold, as a `part` or `class` list. */
export function namesOf(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
