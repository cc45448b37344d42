// Both write only ASCII, which reads the same whatever character set the host's page declares.

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Safe as an element's text, and in a double-quoted attribute. */
export function escapeHtml(text: string): string {
  const escape = (sign: string): string => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`;
  return text.replace(/[&<>"]|[^ -~]/gu, escape);
}

/** A quoted CSS string that cannot end itself. Single quotes read better inside an attribute. */
export function cssString(text: string): string {
  const escape = (sign: string): string => `\\${sign.codePointAt(0)!.toString(16)} `;
  return `'${text.replace(/['\\]|[^ -~]/gu, escape)}'`;
}
