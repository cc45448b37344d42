/** What a game needs from the world outside it. Tests pass in their own. */
export interface Surroundings {
  /** Milliseconds on a steady clock. */
  now(): number;
  date(): Date;
  randomSeed(): string;
  /** Undefined when the host has turned storage off. May throw when the browser denies it. */
  storage(): Storage | undefined;
}
