/** Functions that only make a colour or a gradient. Any other, such as `url()`, is refused. */
const HARMLESS =
  /\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|(linear|radial|conic)-gradient)\(/gi;

/** The CSS property whose values a custom property takes, by the end of its name. */
const KINDS: [ending: RegExp, kind: string][] = [
  [/radius$/, 'border-radius'],
  [/font$/, 'font-family'],
  [/pattern$/, 'background-image'],
  [/(table|back|panel)$/, 'background'],
];

/** A parameter's text as a value for a custom property, if it is one that causes no request. */
export function cssValueOf(property: string, text: string): string | undefined {
  const kind = KINDS.find(([ending]) => ending.test(property))?.[1] ?? 'color';
  const value = text.trim();
  if (value.replace(HARMLESS, '').includes('(')) return undefined;
  // In an address, a colour is easier to write without its `#`.
  return [value, `#${value}`].find((each) => CSS.supports(kind, each));
}
