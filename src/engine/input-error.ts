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
