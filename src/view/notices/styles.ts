import { css } from 'lit';

/** Messages, notices and the pause. */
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

  .toast {
    padding: 8px 14px;
    text-align: center;
  }

  /* Most hints arrive before anyone could read that one is on its way. */
  .toast.late {
    animation: wait 0.25s;
  }

  @keyframes wait {
    from,
    to {
      opacity: 0;
    }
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

  .notice p {
    flex: auto;
    font-weight: 500;
    line-height: 1.3;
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

  @media print {
    .notices {
      display: none;
    }
  }

  .paused {
    gap: 14px;
    background: none;
    font-size: 17px;
  }

  .paused p {
    font-size: 26px;
    font-weight: 700;
  }

  .paused .button {
    min-height: 48px;
    padding: 0 32px;
    border-radius: 24px;
  }

  .pack {
    position: relative;
    width: min(84px, 20cqh);
    aspect-ratio: 5 / 7;
    container-type: inline-size;
  }

  .pack i {
    position: absolute;
    inset: 0;
    border-radius: var(--solitaire-radius, 8cqw);
    box-shadow: 0 1px 5px #0006;
    transform-origin: 50% 130%;
  }

  .pack i:first-child {
    rotate: -16deg;
  }

  .pack i:last-child {
    rotate: 16deg;
  }
`;
