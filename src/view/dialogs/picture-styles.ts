import { css } from 'lit';

/** The picture in the rules, and the calendar. */
export const pictureStyles = css`
  .sketch {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px 14px;
    padding: 12px 8px;
    border-radius: 10px;
    background: var(--tint);
    font-size: 12px;
    text-align: center;
  }

  .sketch-group div {
    display: flex;
    justify-content: center;
    gap: 2px;
    margin-bottom: 3px;
  }

  .sketch-group.columns,
  .sketch-group.order {
    width: 100%;
  }

  .sketch i {
    display: grid;
    place-items: center;
    width: 22px;
    max-width: 100%;
    height: 30px;
    border: 1px solid color-mix(in srgb, var(--panel-text) 55%, transparent);
    border-radius: 3px;
    font-style: normal;
    font-weight: 700;
  }

  .sketch-pile,
  .order i {
    min-width: 0;
  }

  .sketch-pile i + i {
    margin-top: -24px;
  }

  .sketch .face {
    background: var(--face);
    color: var(--black);
  }

  .sketch .back {
    background: var(--back) center / cover;
  }

  .sketch .gap {
    border-style: dashed;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .month h3 {
    margin: 0;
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
    font-size: 12px;
  }

  .day {
    position: relative;
    height: 38px;
    border: 1px solid transparent;
    border-radius: 10px;
    background: var(--tint);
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
