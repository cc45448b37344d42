import { existsSync, readFileSync } from 'node:fs';

const CPU_TIMES = '/proc/stat';

function ticks(): { used: number; stolen: number } {
  const [user, nice, system, , , irq, softIrq, stolen] = readFileSync(CPU_TIMES, 'utf8')
    .match(/\d+/g)!
    .map(Number);
  return { used: user + nice + system + irq + softIrq, stolen };
}

/**
 * A virtual machine on a busy host waits for its cores, and every time grows. Gives a reader of
 * the share of wanted CPU time that was lost so from now on. Only Linux tells; elsewhere it is 0.
 */
export function watchStolenTime(): () => number {
  if (!existsSync(CPU_TIMES)) return () => 0;
  const before = ticks();
  return () => {
    const after = ticks();
    const stolen = after.stolen - before.stolen;
    return stolen / (stolen + after.used - before.used);
  };
}
