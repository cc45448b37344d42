/** A table's height. It holds before and after the script loads, so that nothing on the page moves. */
export const TABLE_HEIGHT = 'min(160vw, 620px, max(100svh - 16px, 320px))';
export const PLAIN_TABLE_HEIGHT = 620;
