/** Whether a boolean option is on. Servers write one that is off as `false`, and people as `no`. */
export function isOn(value: unknown): boolean {
  return typeof value === 'string' ? !!value && !/^\s*(false|no|off|0)\s*$/i.test(value) : !!value;
}

/** How a boolean attribute and its property follow each other. */
export const flag = {
  fromAttribute: (text: string | null): boolean => text === '' || isOn(text),
  toAttribute(value: unknown): string | null {
    if (!isOn(value)) return null;
    return typeof value === 'string' ? value : '';
  },
};

/** The same, for an option whose absence leaves the choice to the game. */
export const optionalFlag = {
  fromAttribute: (text: string | null): boolean | null =>
    text === null ? null : flag.fromAttribute(text),
  toAttribute: (value: unknown): string | null =>
    (value ?? null) === null ? null : (flag.toAttribute(value) ?? 'false'),
};

/** The same, for an option that may hold an address instead. */
export const flagOrAddress = {
  fromAttribute: (text: string | null): boolean | string =>
    text && /[/.?:]/.test(text) ? text : flag.fromAttribute(text),
  toAttribute: flag.toAttribute,
};
