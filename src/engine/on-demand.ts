/** Code that a build may leave to be fetched when it is first needed. The single files have it at once. */
export class OnDemand<Code = unknown> {
  /** The code fills this in as it loads. */
  loaded?: Code;
  /** A build that leaves the code out fills this in. */
  fetch?: () => Promise<unknown>;

  require(): Code {
    if (!this.loaded) throw new NotLoaded(this);
    return this.loaded;
  }
}

/** Whatever threw this has changed nothing, and can be asked again once the code has come. */
export class NotLoaded extends Error {
  readonly code: OnDemand;

  constructor(code: OnDemand) {
    super('Part of the game has not been loaded.');
    this.code = code;
  }
}
