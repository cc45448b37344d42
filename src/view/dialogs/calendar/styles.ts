import { css } from 'lit';

export const calendarStyles = css`
  .calendar-veil {
    --wide-dialog: 680px;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .month h3 {
    margin: 0;
    font-size: 16px;
  }

  .turner {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 20px;
  }

  .turner::before {
    content: '';
    width: 9px;
    height: 9px;
    border: solid;
    border-width: 2px 2px 0 0;
    rotate: 45deg;
  }

  .previousMonth::before {
    rotate: -135deg;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }

  .days span {
    font-size: 11px;
  }

  .day {
    position: relative;
    height: clamp(30px, 16cqh - 24px, 42px);
    border: 1px solid transparent;
    border-radius: 10px;
    background: var(--tint);
  }

  .day[aria-disabled]:not(.won) {
    background: none;
  }

  .day[aria-current] {
    border: 2px solid;
    font-weight: 700;
  }

  .day.begun {
    border: 2px dashed;
  }

  .day.won {
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
  }

  /* Outlined, where a day won in time is filled. */
  .day.late {
    border: 2px solid var(--accent);
    background: var(--tint);
    color: inherit;
    font-weight: 400;
  }

  /* A tick, so that a day won is not told by colour alone. */
  .day.won::after {
    content: '';
    position: absolute;
    top: 2px;
    right: 4px;
    width: 3px;
    height: 7px;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
`;
