import { css } from 'lit';

export const THEMES = ['felt', 'paper', 'midnight', 'blend'] as const;
export type Theme = (typeof THEMES)[number];

/** Each theme fills in what the host's `--solitaire-*` properties leave open. */
export const themeStyles = css`
  .board {
    --table: radial-gradient(120% 90% at 50% 20%, #1c7350, #0d452f) #14603f;
    --text: #fff;
    --theme-face: #fffdf8;
    --theme-back: #a12632;
    --theme-red: #c4122b;
    --theme-black: #1b1d24;
    --theme-accent: #ffd056;
    --theme-accent-text: #2b2000;
    --theme-panel: #fffdf8;
    --theme-panel-text: #1d2622;
    --edge: #0003;
    --amber: #ad5a00;
    --blue: #0d5cb6;

    --face: var(--solitaire-card-face, var(--theme-face));
    --red: var(--solitaire-red, var(--theme-red));
    --black: var(--solitaire-black, var(--theme-black));
    --diamonds: var(--red);
    --clubs: var(--black);
    --accent: var(--solitaire-accent, var(--theme-accent));
    --accent-text: var(--solitaire-accent-text, var(--theme-accent-text));
    --panel: var(--solitaire-panel, var(--theme-panel));
    --panel-text: var(--solitaire-panel-text, var(--theme-panel-text));
    --tint: color-mix(in srgb, currentColor 9%, transparent);
    --line: color-mix(in srgb, currentColor 55%, transparent);
  }

  /* Warm and warm, cool and cool: games that build by colour still read at a glance. */
  .four-color {
    --diamonds: var(--amber);
    --clubs: var(--blue);
  }

  .paper {
    --table: #f1e8d6;
    --text: #3b2f22;
    --theme-back: #2f5870;
    --theme-red: #b3261e;
    --theme-black: #26221d;
    --theme-accent: #9a3c12;
    --theme-accent-text: #fff;
    --theme-panel-text: #3b2f22;
    font-family: var(--solitaire-font, Charter, 'Iowan Old Style', Cambria, serif);
  }

  .midnight {
    --table: radial-gradient(120% 90% at 50% 0, #1c2447, #090c1a) #11162d;
    --text: #dfe5ff;
    --theme-face: #2a3152;
    --theme-back: #4a3aa0;
    --theme-red: #ff929f;
    --theme-black: #eef1ff;
    --theme-accent: #6fe3ff;
    --theme-accent-text: #06222b;
    --theme-panel: #222846;
    --theme-panel-text: #eef1ff;
    --edge: #6672a8;
    --amber: #ffc861;
    --blue: #7cc4ff;
    color-scheme: dark;
  }

  .blend {
    --table: transparent;
    --text: currentColor;
    --theme-face: #fff;
    --theme-back: #49566d;
    --theme-accent: #2a6fe0;
    --theme-accent-text: #fff;
    --theme-panel: #fff;
    --theme-panel-text: #1c2028;
    /* With no such property set, the declaration is void and the host's font is inherited. */
    font-family: var(--solitaire-font);
  }
`;
