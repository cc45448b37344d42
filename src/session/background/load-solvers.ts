import type * as solvers from './solvers.js';

export type Solvers = typeof solvers;

let loaded: Solvers | undefined;

/** Solvers are fetched when first needed, so that the first load leaves them out. */
export async function loadSolvers(): Promise<Solvers> {
  return (loaded ??= await import('./solvers.js'));
}

/** The solvers, if they have arrived. Otherwise they are sent for, to be there next time. */
export function solversIfLoaded(): Solvers | undefined {
  // Whoever really needs them will try again, and report the failure.
  if (!loaded) loadSolvers().catch(() => {});
  return loaded;
}
