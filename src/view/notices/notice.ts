import type { MarkedMove } from '../advice/looking-back.js';

interface NoticeButton {
  label: string;
  press(): unknown;
  opensDialog?: boolean;
}

/** Something that stays on show until it is closed, and leaves the table in play. */
export interface Notice {
  /** A `notice` says how the game stands. A `tip` is news about anything else. */
  part: 'notice' | 'tip';
  /** What each move that is marked on the table is. */
  legend?: { mark: MarkedMove['mark']; text: string }[];
  text: string;
  /** The first is the one most likely wanted. */
  buttons: NoticeButton[];
  dismiss(): void;
}
