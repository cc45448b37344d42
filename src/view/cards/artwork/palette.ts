/** A filled shape, or with a width, a line. The picture's middle is at 0 0, and it is 88 by 100. */
export type Layer = [color: string, outline: string, width?: number];

/** One court card. Its layers go behind the head, over the face, and over all else. */
export interface Figure {
  skin: string;
  mantle: string;
  behind: Layer[];
  front: Layer[];
}

export const SUIT = 'currentColor';
export const GOLD = '#e2a93b';
export const STEEL = '#9aa5b5';
export const WHITE = '#f4f1ea';
export const INK = '#3a2a22';
export const WOOD = '#8a5a33';
export const BLUE = '#3b62ad';
export const GREEN = '#3c8a57';
export const PURPLE = '#7a4a9c';
export const ROSE = '#e0607e';

export const SKINS = { fair: '#f8dcc0', tan: '#e3b183', brown: '#c48a5a', dark: '#96603a' };
export const HAIRS = {
  white: '#c9ccd4',
  blond: '#edc45c',
  red: '#c2571f',
  brown: '#7a4a2b',
  black: '#4a3f4a',
};
