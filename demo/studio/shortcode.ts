import type { Design } from './design.js';
import { escapeHtml } from './escape.js';

/** WordPress would end the shortcode at a bracket, and drop a backslash. */
function escapeValue(text: string): string {
  return escapeHtml(text).replace(/[[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The WordPress plugin's shortcode for a design's attributes and looks. */
export function shortcodeOf({ attributes, plainProperties }: Design): string {
  const options = Object.entries({ ...attributes, ...plainProperties }).map(([name, value]) =>
    value ? `${name}="${escapeValue(value)}"` : name,
  );
  return `[solitaire ${options.join(' ')}]`;
}
