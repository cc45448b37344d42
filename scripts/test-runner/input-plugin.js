/** The server's half of test/support/input.ts and test/support/devtools.ts. */
export function inputPlugin() {
  // Emulation and touches last only as long as the DevTools session that began them.
  const devToolsSessions = new WeakMap();

  const commands = {
    async 'real-input'(page, steps) {
      for (const [device, action, ...args] of steps) await page[device][action](...args);
      return true;
    },
    async devtools(page, { method, calls }) {
      if (!devToolsSessions.has(page)) devToolsSessions.set(page, page.createCDPSession());
      const session = await devToolsSessions.get(page);
      return Promise.all(calls.map((params) => session.send(method, params)));
    },
  };

  return {
    name: 'real-input',
    executeCommand: ({ command, payload, session }) =>
      commands[command]?.(session.browser.getPage(session.id), payload),
  };
}
