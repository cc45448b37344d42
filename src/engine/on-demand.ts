/** Code that the lazy build fetches when it is first needed. Every other build has it at once. */
export class OnDemand<Code = unknown> {
  /** The code fills this in as it loads. */
  loaded?: Code;
  /** The lazy build's entry fills this in. */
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
