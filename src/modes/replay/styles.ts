import { css } from 'lit';

export const replayStyles = css`
  .board .rows.replay {
    grid-template: 'status' auto 'stage' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
  }

  .replay-head {
    grid-area: status;
    display: flex;
    align-items: center;
    gap: 4px 6px;
    padding: 4px 8px 2px 10px;
    font-size: 12px;
    line-height: 1.3;
  }

  .replay-head div {
    flex: 1 1 0;
    display: grid;
    min-width: 90px;
    white-space: nowrap;
  }

  .replay-head b {
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 14px;
  }

  .replay-head .button {
    min-height: 36px;
    padding: 2px 11px;
    font-size: 13px;
    line-height: 1.1;
  }

  .replay-panel {
    grid-area: toolbar;
    display: flex;
    flex-direction: column;
    min-height: 0;
    background: var(--tint);
    font-size: 14px;
  }

  .move-list {
    position: relative;
    height: clamp(56px, 15cqh, 130px);
    padding: 0 4px;
    overflow-y: auto;
    list-style: none;
    scrollbar-width: thin;
    overflow-wrap: anywhere;
  }

  .move-list li {
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: 8px;
  }

  .move-list [aria-current] {
    border-color: var(--edge);
    background: var(--panel);
    color: var(--panel-text);
  }

  .move-list button {
    position: relative;
    min-height: 26px;
    margin-right: 4px;
    font-weight: 600;
    text-align: left;
  }

  [part='comment'] {
    -webkit-user-select: text;
    user-select: text;
  }

  .replay-panel input {
    flex: none;
    height: 28px;
    margin: 0 10px;
    accent-color: var(--accent);
  }

  .replay-panel input:focus-visible {
    outline: 2px solid;
  }

  .steps {
    display: flex;
    padding: 0 4px 2px;
  }

  .steps .tool {
    min-width: 36px;
    min-height: 42px;
  }

  .trying {
    min-height: 28px;
    padding: 4px 10px 0;
    font-weight: 600;
    text-align: center;
  }

  @container board (width >= 720px) or ((aspect-ratio >= 4/3) and (width >= 480px)) {
    .board .rows.replay {
      grid-template:
        'stage status' auto 'stage toolbar' minmax(0, 1fr)
        / minmax(0, 1fr) clamp(190px, 30cqw, 300px);
    }

    .replay-head {
      flex-wrap: wrap;
      padding-block: 8px;
      background: var(--tint);
    }

    .replay-head div {
      flex-basis: 100%;
    }

    .move-list {
      flex: 1 1 0;
    }
  }

  @media (forced-colors: active) {
    .move-list li:not([aria-current]) {
      border-color: Canvas;
    }
  }
`;
