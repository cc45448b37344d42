const RealDate = Date;
const uptime = performance.now.bind(performance);
let skippedMs = 0;

/** Sets the visitor's calendar until the end of the test. A time with no zone is their own. */
export function setTime(time: string) {
  const shiftMs = RealDate.parse(time) - RealDate.now();
  window.Date = new Proxy(RealDate, {
    construct: (_, given) =>
      Reflect.construct(RealDate, given.length ? given : [RealDate.now() + shiftMs]),
  });
}

/** Moves on the stopwatch that the game's clock reads. It never goes back. */
export function pass(ms: number) {
  skippedMs += ms;
  performance.now = () => uptime() + skippedMs;
}

afterEach(() => {
  window.Date = RealDate;
});
