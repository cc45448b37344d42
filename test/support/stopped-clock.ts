/** Stops the clock that limits searches, for one suite, so they end alike on any machine. */
export function useStoppedClock() {
  beforeEach(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  afterEach(() => {
    Reflect.deleteProperty(performance, 'now');
  });
}
