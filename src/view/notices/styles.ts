import { css } from 'lit';

/** Messages and notices. */
export const noticeStyles = css`
  .notices {
    position: absolute;
    inset: 6px;
    pointer-events: none;
  }

  /* The shares are of the room that the panel leaves, so it never sticks out. */
  .notices > * {
    position: absolute;
    top: calc(var(--down, 1) * 100%);
    left: calc(var(--across, 0.5) * 100%);
    translate: calc(var(--across, 0.5) * -100%) calc(var(--down, 1) * -100%);
    width: max-content;
    max-width: min(100%, 380px);
    overflow-wrap: break-word;
    animation-name: none;
  }

  .notices > [data-shape='wide'] {
    max-width: 100%;
  }

  .notices > [data-shape='narrow'] {
    min-width: min-content;
    max-width: 41%;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    min-height: 50px;
    padding: 7px 44px 7px 14px;
    font-size: 14px;
    pointer-events: auto;
  }

  .sentences {
    flex: auto;
    display: grid;
    gap: 4px;
    font-weight: 500;
    line-height: 1.3;
  }

  .sentences p {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .notice .actions {
    flex: auto;
  }

  .notice .button {
    min-height: 36px;
    padding: 0 12px;
  }

  /* A notice that finds no bare table takes a band of its own. */
  [data-dock='top'] > .playing-area {
    top: var(--dock-height);
  }

  [data-dock='bottom'] > .playing-area {
    bottom: var(--dock-height);
  }

  /* What a long notice leaves of a short table may have no room for this. */
  @container table (height < 130px) {
    .waste-count {
      display: none;
    }
  }

  @media print {
    .notices {
      display: none;
    }
  }
`;
