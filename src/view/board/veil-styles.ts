import { css } from 'lit';

/** Panels, and what lies over the table or in its place. */
export const veilStyles = css`
  .panel {
    border-radius: 14px;
    background: var(--panel);
    color: var(--panel-text);
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0 8px 28px #0005;
    overflow-wrap: break-word;
    animation: arrive 0.16s ease-out;
  }

  @keyframes arrive {
    from {
      transform: translateY(8px);
    }
  }

  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 8px;
    background: #0005;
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

  .failure {
    z-index: 2;
  }

  .failure .panel {
    display: grid;
    gap: 10px;
    max-width: 320px;
    padding: 16px;
  }
`;
