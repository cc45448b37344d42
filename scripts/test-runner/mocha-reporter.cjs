// Mocha loads a reporter with `require`.
const { reporters } = require('mocha');

/** Mocha's dots, and its totals sent to the process that started it. */
module.exports = class extends reporters.Dot {
  done(failures, exit) {
    process.send(this.stats, () => exit(failures));
  }
};
