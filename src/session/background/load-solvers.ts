import type * as solvers from './solvers.js';

export type Solvers = typeof solvers;

let loaded: Solvers | undefined;

/** Solvers are fetched when first needed, so that the first load leaves them out. */
export async function loadSolvers(): Promise<Solvers> {
  // The solvers import the stuck search, which would otherwise be asked for only once they had come.
  loaded ??= (await Promise.all([import('./solvers.js'), import('../../solvers/stuck.js')]))[0];
  return loaded;
}

/** The solvers, if they have arrived. Otherwise they are sent for, to be there next time. */
export function solversIfLoaded(): Solvers | undefined {
  // Whoever really needs them will try again, and report the failure.
  if (!loaded) loadSolvers().catch(() => {});
  return loaded;
}
