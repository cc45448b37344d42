import { css } from 'lit';

/** The looks that a player may choose where the host offers `themes`. */
export const lookStyles = css`
  /* The host's colours were chosen for the host's own theme. */
  .chosen {
    --solitaire-table: initial;
    --solitaire-text: initial;
    --solitaire-card-face: initial;
    --solitaire-card-back: initial;
    --solitaire-red: initial;
    --solitaire-black: initial;
    --solitaire-clubs: initial;
    --solitaire-diamonds: initial;
    --solitaire-hearts: initial;
    --solitaire-spades: initial;
    --solitaire-accent: initial;
    --solitaire-accent-text: initial;
    --solitaire-panel: initial;
    --solitaire-panel-text: initial;
    --solitaire-card-edge: initial;
    --solitaire-trim: initial;
  }

  .back-lattice {
    --back: #a12632;
    --solitaire-card-back-pattern: initial;
  }

  .back-stripes {
    --back: #24508f;
    --solitaire-card-back-pattern: linear-gradient(
      90deg,
      #0000 30%,
      #fff5 0 40%,
      #0000 0 60%,
      #fff5 0 70%,
      #0000 0
    );
  }

  .back-waves {
    --back: #14707a;
    --solitaire-card-back-pattern: repeating-radial-gradient(
      circle at 50% 100%,
      #0000 0 18%,
      #fff6 20% 27%,
      #0000 29%
    );
  }

  .back-dots {
    --back: #5b3488;
    --solitaire-card-back-pattern: radial-gradient(circle, #ffd056 16%, #0000 20%);
  }
`;
