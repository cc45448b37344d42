/** One way for the cards to celebrate. Times are in milliseconds at the usual speed. */
export interface Show {
  flightMs: number;
  /** Between one rank's leaving the foundations and the next's. */
  waveMs: number;
  /** The way of the card at this height of this foundation, which leaves this long after the win. `total` is how many cards fly, and `room` is the height to fly in. */
  flightOf(
    card: { home: number; height: number; node: HTMLElement; total: number },
    delay: number,
    room: string,
  ): Keyframe[];
}
