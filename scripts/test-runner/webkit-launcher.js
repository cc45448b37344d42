import { spawn } from 'node:child_process';
import waitPort from 'wait-port';
import { startVirtualScreen } from '../browsers/virtual-screen.js';
import { freePort } from './free-port.js';
import { webDriverPage } from './webdriver-page.js';

/**
 * With no window manager, focus goes to the window under the screen's own pointer, which rests in
 * the middle. This puts the window's corner there; without focus, `:focus` matches nothing.
 */
const UNDER_POINTER = { x: 950, y: 715 };

/**
 * Runs tests in WebKitGTK on a virtual screen. The runner's own WebDriver launcher cannot hold
 * a key down, so this one speaks the protocol itself.
 */
export class WebKitLauncher {
  name = 'WebKit';

  #driverPath;
  #screen;
  #driver;
  #address;
  #page;
  #activeSession;

  constructor(driverPath) {
    this.#driverPath = driverPath;
    process.once('exit', () => this.#driver?.kill());
  }

  async startSession(sessionId, url) {
    // The soak leaves the window without focus, and no window manager is there to give it back.
    if (this.#page && !(await this.#page.hasFocus())) await this.stop();
    this.#page ??= await this.#startBrowser();
    this.#activeSession = sessionId;
    await this.#page.setViewport({ width: 800, height: 600 });
    await this.#page.goto(url);
  }

  async stopSession() {
    await this.#page.goto('about:blank');
    this.#activeSession = undefined;
    return {};
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a virtual screen. Debug with --manual instead.');
  }

  isActive(sessionId) {
    return sessionId === this.#activeSession;
  }

  getBrowserUrl() {
    return this.#page.url();
  }

  getPage() {
    return this.#page;
  }

  async stop() {
    try {
      await this.#page?.close();
    } finally {
      this.#page = undefined;
      this.#driver?.kill();
      this.#screen?.stop();
    }
  }

  async #startBrowser() {
    this.#screen = await startVirtualScreen();
    const port = await freePort();
    this.#address = `http://127.0.0.1:${port}`;
    this.#driver = spawn(this.#driverPath, [`--port=${port}`], {
      stdio: 'ignore',
      env: {
        ...process.env,
        DISPLAY: this.#screen.display,
        GDK_BACKEND: 'x11',
        // With no GPU the compositor runs on Mesa's software driver, which can crash the page.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    });
    await waitPort({ host: '127.0.0.1', port, interval: 50, output: 'silent' });
    const { sessionId } = await this.#request('POST', '/session', { capabilities: {} });
    await this.#request('POST', `/session/${sessionId}/window/rect`, UNDER_POINTER);
    return webDriverPage((method, path, body) =>
      this.#request(method, `/session/${sessionId}${path}`, body),
    );
  }

  async #request(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }
}
