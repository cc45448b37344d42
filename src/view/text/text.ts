import { keyed } from 'lit/directives/keyed.js';

/**
 * Text for a template. Page translation replaces text nodes, so Lit's way of editing the old one
 * would be lost on it. This puts in a new node whenever the text changes.
 */
export function text(value: string | number): unknown {
  return keyed(value, value);
}
