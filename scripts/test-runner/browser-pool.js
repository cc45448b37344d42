/**
 * A launcher that gives each running test file a whole browser, because real input goes to the
 * page in front, and pages of one browser share their storage. A browser starts when first needed.
 */
export class BrowserPool {
  /** Tells the runner's commands that `getPage` gives a page shaped like Puppeteer's. */
  type = 'puppeteer';

  #launchers;
  #idle;
  #bySession = new Map();

  constructor(launchers) {
    this.name = launchers[0].name;
    this.concurrency = launchers.length;
    this.#launchers = launchers;
    this.#idle = [...launchers];
  }

  async initialize(...args) {
    for (const launcher of this.#launchers) await launcher.initialize?.(...args);
  }

  startSession(sessionId, url) {
    const launcher = this.#idle.pop();
    this.#bySession.set(sessionId, launcher);
    return launcher.startSession(sessionId, url);
  }

  async stopSession(sessionId) {
    const launcher = this.#bySession.get(sessionId);
    try {
      return launcher.isActive(sessionId) ? await launcher.stopSession(sessionId) : {};
    } finally {
      this.#bySession.delete(sessionId);
      this.#idle.push(launcher);
    }
  }

  startDebugSession(sessionId, url) {
    this.#bySession.set(sessionId, this.#launchers[0]);
    return this.#launchers[0].startDebugSession(sessionId, url);
  }

  isActive(sessionId) {
    return this.#bySession.has(sessionId);
  }

  getBrowserUrl(sessionId) {
    return this.#bySession.get(sessionId).getBrowserUrl(sessionId);
  }

  getPage(sessionId) {
    return this.#bySession.get(sessionId).getPage(sessionId);
  }

  async stop() {
    await Promise.all(this.#launchers.map((launcher) => launcher.stop()));
  }
}
