export const THEMES = ['felt', 'paper', 'midnight', 'blend'] as const;
export type Theme = (typeof THEMES)[number];
