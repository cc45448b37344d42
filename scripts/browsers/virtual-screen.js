import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts an X server that draws in memory. Gives its `DISPLAY`, and the way to stop it. */
export async function startVirtualScreen() {
  // With -displayfd, Xvfb picks a free display and reports it once it is ready.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1440x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => {
    process.off('exit', stop);
    server.kill();
  };
  process.once('exit', stop);
  const [number] = await once(server.stdout, 'data');
  return { display: `:${String(number).trim()}`, stop };
}
