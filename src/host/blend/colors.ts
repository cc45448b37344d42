/** Red, green, blue and opacity, each from 0 to 1. */
export type Color = [number, number, number, number];

export const WHITE: Color = [1, 1, 1, 1];
export const BLACK: Color = [0, 0, 0, 1];

/** The colour that is seen when `share` of one is laid over the other. */
export function layOver(under: Color, over: Color, share = over[3]): Color {
  const [red, green, blue] = under.map((value, at) => value + (over[at] - value) * share);
  return [red, green, blue, 1];
}

function luminance(color: Color): number {
  const [red, green, blue] = color.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The ratio that WCAG defines, from 1 to 21. */
export function contrast(a: Color, b: Color): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isDark(color: Color): boolean {
  return contrast(color, WHITE) > contrast(color, BLACK);
}

/** The colour, made lighter or darker by just enough to have this contrast with the other. */
export function standingOut(color: Color, other: Color, ratio: number): Color {
  const extreme = isDark(other) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.02) {
    const shade = layOver(color, extreme, share);
    if (contrast(shade, other) >= ratio) return shade;
  }
  return extreme;
}

export function toCss(color: Color): string {
  return `rgb(${color.slice(0, 3).map((value) => Math.round(value * 255))})`;
}
