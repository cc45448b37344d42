const QUOTE_LENGTH = 40;

/** Throws an error that names the cause, unless the condition holds. */
export function demand(condition: unknown, cause: string): asserts condition {
  if (!condition) throw new Error(cause);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least = 0, most = Infinity): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** A short, safe rendering of an untrusted value for an error message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.slice(0, QUOTE_LENGTH)}${value.length > QUOTE_LENGTH ? '…' : ''}"`;
  }
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

export function messageOf(error: unknown): string {
  return (error as Error).message;
}

/** The value that JSON text stands for. Anything that is not text is returned as it is. */
export function readJson(input: unknown, mostCharacters: number): unknown {
  if (typeof input !== 'string') return input;
  demand(
    input.length <= mostCharacters,
    `The text has ${input.length} characters, and at most ${mostCharacters} are read.`,
  );
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(input.trim());
  } catch (error) {
    throw new Error(`The text ${quote(input)} is not JSON: ${messageOf(error)}`);
  }
}

/** What can be wrong with a player's own input. Each is the key of the phrase that says so. */
export type InputFault =
  | 'unclearDeal'
  | 'noSuchNumber'
  | 'notABackup'
  | 'backupDamaged'
  | 'backupTooNew'
  | 'backupTooLarge';

/** An error with a message for a developer, and a phrase for a player in their own language. */
export class InputError extends Error {
  readonly fault: InputFault;
  /** The number that the input went past, for a phrase that names it. */
  readonly limit?: number;

  constructor(fault: InputFault, message: string, limit?: number) {
    super(message);
    this.fault = fault;
    this.limit = limit;
  }
}
