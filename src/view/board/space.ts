// The loader has no Lit. The build still minifies a template with this name.
const css = String.raw;

const MARGINS = 'max(0px, 100vw - 100cqw)';
const IN_ARTICLE = 'min(160cqw, max(620px, 66cqw), max(100svh - 16px, 320px))';
/** A game that spans the window, give or take a margin, fills it. */
const IN_WINDOW = `min(100svh - ${MARGINS}, 230cqw, (41px - ${MARGINS}) * 9999)`;

/** The height that a game takes when the host sets none. 100cqw is its width. */
export const NATURAL_HEIGHT = `max(${IN_ARTICLE}, ${IN_WINDOW})`;

/** The space that a game takes on its page, which is the same before its cards are drawn. */
export const spaceStyles = css`
  :host {
    /* Not block: on a page with no doctype, the frame would take 100% of the window. */
    display: flex;
    flex-direction: column;
    width: 100%;
    min-width: 0;
    isolation: isolate;
  }

  :host([hidden]) {
    display: none !important;
  }

  .frame {
    position: relative;
    width: 100%;
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    overflow: clip;
    border-radius: inherit;
  }

  /* Asks for a useful width where the parent shrinks to fit, and gives way where it does not. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 720px);
  }

  .strut {
    container-type: inline-size;
  }

  .strut::before {
    content: '';
    display: block;
    height: ${NATURAL_HEIGHT};
  }

  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media print {
    :host {
      max-height: 100vh;
      break-inside: avoid;
    }
  }
`;
