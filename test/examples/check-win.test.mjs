import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deal, toLayout } from 'solitaire-game/engine';
import { solve } from 'solitaire-game/solver';

const [variant, seed] = ['threes-company', '1'];
const { moves } = await solve(deal(variant, seed), { timeLimitMs: Infinity });
const win = { version: 1, variant, seed, moves, elapsedMs: 1000 };

describe('the example that checks a win', () => {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'check-win-'))));
  after(() => rmSync(folder, { recursive: true }));

  const run = (...args) =>
    spawnSync(process.execPath, ['demo/examples/check-win.mjs', ...args], { encoding: 'utf8' });

  function check(content, ...args) {
    const file = join(folder, 'record.json');
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    return run(file, ...args);
  }

  it('accepts a win', () => {
    for (const { status, stdout } of [check(win), check(win, variant, seed)]) {
      assert.equal(stdout, `A win: ${variant}, seed "${seed}", in ${moves.length} moves.\n`);
      assert.equal(status, 0);
    }
  });

  const spellings = {
    'a display name': () => check(win, 'Three’s Company'),
    'a display name in the record': () => check({ ...win, variant: " three's company" }, variant),
    'a seed saved as a number': () => check({ ...win, seed: 1 }, variant, seed),
    'a byte-order mark': () => check(`\ufeff${JSON.stringify(win, null, 2)}\r\n`),
    'the whole detail of a win': () => check({ variant, seed, moveCount: 1, record: win }),
  };

  for (const [name, attempt] of Object.entries(spellings)) {
    it(`gives the same answer for ${name}`, () => {
      const { status, stdout } = attempt();
      assert.equal(stdout, `A win: ${variant}, seed "${seed}", in ${moves.length} moves.\n`);
      assert.equal(status, 0);
    });
  }

  /** A checkout that has the package's description, and no dist folder yet. */
  function runBeforeBuild() {
    copyFileSync('package.json', join(folder, 'package.json'));
    copyFileSync('demo/examples/check-win.mjs', join(folder, 'check-win.mjs'));
    return spawnSync(process.execPath, ['check-win.mjs', 'win.json'], {
      cwd: folder,
      encoding: 'utf8',
    });
  }

  const arranged = { ...win, seed: null, layout: toLayout(deal(variant, seed)) };
  const refusals = {
    'no arguments': [() => run(), /^Usage/],
    'a missing file': [() => run(join(folder, 'missing.json')), /^Cannot read/],
    'broken JSON': [() => check('{'), /is not JSON/],
    'broken JSON of several lines': [() => check('{\n"a":\n}\n'), /is not JSON/],
    'a file too large to be a record': [() => check(' '.repeat(4_000_001)), /at most 4000000/],
    'to run before the first build': [runBeforeBuild, /not built yet. Run "npm install"/],
    'an unknown variant': [() => check(win, 'klondyke'), /Cannot check the variant.*klondyke/],
    'JSON that is no record': [() => check('null'), /not a valid record/],
    'an illegal move': [() => check({ ...win, moves: [...moves, moves[0]] }), /Move \d+ of/],
    'an unfinished game': [() => check({ ...win, moves: moves.slice(0, -1) }), /not won/],
    'an arranged layout': [() => check(arranged), /arranged layout/],
    'another variant': [() => check(win, 'klondike'), /The variant is/],
    'another seed': [() => check(win, variant, 'other'), /The seed is/],
  };

  for (const [name, [attempt, reason]] of Object.entries(refusals)) {
    it(`refuses ${name} in one line`, () => {
      const { status, stderr } = attempt();
      assert.match(stderr, reason);
      assert.equal(stderr.trim().split('\n').length, 1);
      assert.equal(status, 1);
    });
  }
});
