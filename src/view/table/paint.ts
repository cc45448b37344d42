import { nothing, render } from 'lit';

/** An attribute that is undefined, or left out, is removed. */
type Attributes = Record<string, string | number | undefined>;

const lastPainted = new WeakMap<HTMLElement, Attributes>();
const lastFilled = new WeakMap<HTMLElement, unknown[]>();

/** Gives a node these attributes, touching only those that have changed. */
export function paint(node: HTMLElement, attributes: Attributes): void {
  const last = lastPainted.get(node);
  lastPainted.set(node, attributes);
  for (const name in last) if (!(name in attributes)) node.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (value === last?.[name]) continue;
    if (value === undefined) node.removeAttribute(name);
    // A strict content security policy refuses the attribute, but not the property.
    else if (name === 'style') node.style.cssText = `${value}`;
    else node.setAttribute(name, `${value}`);
  }
}

/** Gives a node its content, unless what that is made from is the same as last time. */
export function fill(node: HTMLElement, sources: unknown[], contentOf: () => unknown): void {
  if (lastFilled.get(node)?.every((source, index) => source === sources[index])) return;
  lastFilled.set(node, sources);
  const content = contentOf();
  if (content || node.firstChild) render(content || nothing, node);
}

/** The names whose conditions hold, as a `part` or `class` list. */
export function namesOf(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
