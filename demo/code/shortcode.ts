import { escapeHtml } from './escape.js';

/** WordPress would end the shortcode at a bracket, and drop a backslash. */
function escapeValue(text: string): string {
  return escapeHtml(text).replace(/[[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The WordPress plugin's shortcode. An option that is only switched on has an empty value. */
export function shortcodeOf(options: Record<string, string>): string {
  const written = Object.entries(options).map(([name, value]) =>
    value ? `${name}="${escapeValue(value)}"` : name,
  );
  return `[solitaire ${written.join(' ')}]`;
}
