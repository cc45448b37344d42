import { css } from 'lit';

/** Each theme fills in what the host's `--solitaire-*` properties leave open. */
export const themeStyles = css`
  .board {
    background: var(
      --solitaire-table,
      radial-gradient(120% 90% at 50% 20%, #1c7350, #0d452f) #14603f
    );
    color: var(--solitaire-text, #fff);
    --face: var(--solitaire-card-face, #fffdf8);
    --back: var(--solitaire-card-back, #a12632);
    --red: var(--solitaire-red, #c4122b);
    --black: var(--solitaire-black, #1b1d24);
    --accent: var(--solitaire-accent, #ffd056);
    --accent-text: var(--solitaire-accent-text, #2b2000);
    --panel: var(--solitaire-panel, #fffdf8);
    --panel-text: var(--solitaire-panel-text, #1d2622);
    --edge: var(--solitaire-card-edge, #0003);
    --diamonds: var(--red);
    --clubs: var(--black);
    --tint: color-mix(in srgb, currentColor 9%, transparent);
    --trim: var(--solitaire-trim, #e0b348);
    --gilding: color-mix(in srgb, var(--trim) 16%, transparent);
    --well: #0003;
    --shade: #10201821;
    color-scheme: only light;
  }

  /*
   * Warm and warm, cool and cool: games that build by colour still read at a glance. Each is mixed
   * with the ink of the spades, which is dark on a light face and light on a dark one.
   */
  .four-color {
    --ink: var(--solitaire-spades, var(--black));
    --diamonds: color-mix(in srgb, #e06c00 52%, var(--ink));
    --clubs: color-mix(in srgb, #0078ff 52%, var(--ink));
  }

  .paper {
    background: var(--solitaire-table, #f1e8d6);
    color: var(--solitaire-text, #3b2f22);
    --back: var(--solitaire-card-back, #2f5870);
    --red: var(--solitaire-red, #b3261e);
    --black: var(--solitaire-black, #26221d);
    --accent: var(--solitaire-accent, #9a3c12);
    --accent-text: var(--solitaire-accent-text, #fff);
    --panel-text: var(--solitaire-panel-text, #3b2f22);
    font-family: var(--solitaire-font, Charter, 'Iowan Old Style', Cambria, serif);
    --trim: var(--solitaire-trim, #b98a2f);
    --well: #5a401c22;
    --shade: #3b2f2222;
  }

  .midnight {
    background: var(
      --solitaire-table,
      radial-gradient(120% 90% at 50% 0, #1c2447, #090c1a) #11162d
    );
    color: var(--solitaire-text, #dfe5ff);
    --face: var(--solitaire-card-face, #2a3152);
    --back: var(--solitaire-card-back, #4a3aa0);
    --red: var(--solitaire-red, #ff929f);
    --black: var(--solitaire-black, #eef1ff);
    --accent: var(--solitaire-accent, #6fe3ff);
    --accent-text: var(--solitaire-accent-text, #06222b);
    --panel: var(--solitaire-panel, #222846);
    --panel-text: var(--solitaire-panel-text, #eef1ff);
    --edge: var(--solitaire-card-edge, #6672a8);
    --trim: var(--solitaire-trim, #8f9bea);
    --gilding: color-mix(in srgb, var(--trim) 9%, transparent);
    --well: #0006;
    --shade: #0006;
    color-scheme: only dark;
  }

  /* The --page properties are measured from the page, by code that may not have come. */
  .blend {
    background: var(--solitaire-table, transparent);
    color: var(--solitaire-text, var(--page-text));
    --face: var(--solitaire-card-face, #fff);
    --back: var(--solitaire-card-back, var(--page-back, #49566d));
    --accent: var(--solitaire-accent, var(--page-accent, #ffd056));
    --accent-text: var(--solitaire-accent-text, var(--page-accent-text, #2b2000));
    --panel: var(--solitaire-panel, var(--page-panel, #fff));
    --panel-text: var(--solitaire-panel-text, var(--page-panel-text, #000));
    --trim: var(--solitaire-trim, var(--accent));
    --gilding: color-mix(in srgb, var(--trim) 7%, transparent);
    --well: #8882;
    color-scheme: var(--page-scheme);
    /* With no such property set, the declaration is void and the host's font is inherited. */
    font-family: var(--solitaire-font);
  }

  /* Printers leave backgrounds out, so every theme prints as dark ink on white. */
  @media print {
    .board {
      background: none;
      color: #000;
      --face: #fff;
      --red: #c4122b;
      --black: #000;
      --edge: #000;
      --panel: #fff;
      --panel-text: #000;
      --well: #0000;
      --shade: #0002;
      color-scheme: only light;
    }

    .rows {
      --solitaire-clubs: initial;
      --solitaire-diamonds: initial;
      --solitaire-hearts: initial;
      --solitaire-spades: initial;
    }

    .four-color {
      --ink: #000;
    }
  }
`;
