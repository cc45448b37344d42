import { executeServerCommand } from '@web/test-runner-commands';

/** Serves a page, unaltered, from the tests' own origin. Gives its address, for an iframe. */
export function servePage(html: string, { csp = '' } = {}): Promise<string> {
  const headers = csp ? { 'Content-Security-Policy': csp } : {};
  return executeServerCommand('serve-page', { html, headers });
}

/** A second origin that serves `dist` with CORS: `${origin}/solitaire-game.min.js`. */
export function distOrigin(): Promise<string> {
  return executeServerCommand('dist-origin');
}

/** Has the copy of `dist` at `${origin}/copy-NAME` refuse the files that match, or with '' none. */
export function refuseFiles(copy: string, pattern: string): Promise<unknown> {
  return executeServerCommand('refuse-files', { copy, pattern });
}
