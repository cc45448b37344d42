import { Adviser } from './adviser.js';
import { Dealer } from './dealer.js';
import { Lookout } from './lookout.js';
import type { Outbox } from './outbox.js';
import { Playback } from './playback.js';
import { Session } from './session.js';
import type { Surroundings } from './surroundings.js';

/** A session and those who attend it: all that one element needs to run its games. */
export class Play {
  readonly session: Session;
  readonly dealer: Dealer;
  readonly adviser: Adviser;
  readonly lookout: Lookout;
  readonly playback: Playback;

  /** `changed` is called whenever there may be something new to show. */
  constructor(surroundings: Surroundings, outbox: Outbox, changed: () => void) {
    const session = (this.session = new Session(surroundings, outbox));
    this.dealer = new Dealer(session);
    this.adviser = new Adviser(session, changed);
    this.lookout = new Lookout(session, changed);
    this.playback = new Playback(session, changed);
    session.observers.add(changed);
  }

  /** Clock and searches run only while the element is on a visible page. */
  setActive(active: boolean): void {
    this.session.setActive(active);
    if (active) void this.lookout.check();
  }

  /** Starts the auto-finish, if it is certain to complete. */
  finish(): boolean {
    const moves = this.lookout.finishingMoves;
    if (!moves || this.playback.cause === 'auto-finish') return false;
    this.playback.start(moves, 'auto-finish');
    return true;
  }

  /** Plays the line that the last hint came from. */
  showMe(): void {
    this.playback.start(this.adviser.line, 'show-me');
  }
}
