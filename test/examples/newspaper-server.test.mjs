import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { applyMove, deal, legalMoves, toLayout } from 'solitaire-game/engine';
import { openDays } from '../../demo/examples/newspaper/edition.mjs';
import { createApp } from '../../demo/examples/newspaper/server/app.mjs';
import { Leaderboard } from '../../demo/examples/newspaper/server/leaderboard.mjs';
import { dailyWin } from './wins.mjs';

// Half past midnight in London, and still the day before in UTC.
const NOW = new Date('2027-06-14T23:30:00Z');
const [TODAY, YESTERDAY] = ['2027-06-15', '2027-06-14'];
const win = await dailyWin('klondike', TODAY);
const moves = win.moves.length;

describe('the newspaper’s server', () => {
  let server;
  beforeEach(() => once((server = createApp(() => NOW).listen(0, '127.0.0.1')), 'listening'));
  afterEach(() => server.close().closeAllConnections());

  async function ask(path, request) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/${path}`, request);
    return { status: response.status, ...(await response.json()) };
  }
  const post = (day, body, type = 'application/json') =>
    ask(`scores/${day}`, { method: 'POST', headers: { 'Content-Type': type }, body });
  const enter = (name, record, day = TODAY) => post(day, JSON.stringify({ name, record }));

  /** The same win, after going once through the stock for nothing. */
  function longerWin() {
    const detour = [];
    let position = deal(win.variant, win.seed);
    while (detour.at(-1)?.to !== 'stock') {
      detour.push(legalMoves(position).find(({ from, to }) => [from, to].includes('stock')));
      position = applyMove(position, detour.at(-1));
    }
    return { ...win, moves: [...detour, ...win.moves] };
  }

  it('days turn at midnight in the paper’s zone, and none is skipped when the clocks change', () => {
    assert.deepEqual(openDays(NOW).slice(0, 2), [TODAY, YESTERDAY]);
    const spring = openDays(new Date('2027-03-28T23:30:00Z'));
    assert.deepEqual(spring.slice(0, 3), ['2027-03-29', '2027-03-28', '2027-03-27']);
  });

  const enterAs = (reader, name, record) => post(TODAY, JSON.stringify({ reader, name, record }));

  it('ranks wins by their moves, and keeps each reader’s best', async () => {
    await enterAs('slow', 'Slow', longerWin());
    assert.equal((await enterAs('quick', '  <b>Quick</b>\n one ', win)).place, 1);
    assert.equal((await enterAs('slow', 'slow', { ...win, elapsedMs: 5001 })).place, 2);
    assert.equal((await enterAs('slow', 'SLOW', { ...longerWin(), elapsedMs: 9001 })).place, 2);
    assert.deepEqual((await ask(`scores/${TODAY}`)).entries, [
      { name: '<b>Quick</b> one', moves, late: false },
      { name: 'slow', moves, late: false },
    ]);
  });

  it('gives two readers of one name a row each, and takes each win once', async () => {
    await enterAs('one', 'Bob', win);
    await enterAs('two', 'Bob', longerWin());
    assert.match((await enterAs('three', 'Ann', win)).error, /already been signed/);
    const { entries } = await ask(`scores/${TODAY}`);
    assert.deepEqual(
      entries.map(({ name }) => name),
      ['Bob', 'Bob'],
    );
  });

  it('marks a win from the archive as late, on that day’s board alone', async () => {
    const { entries } = await enter('Reader', await dailyWin('klondike', YESTERDAY), YESTERDAY);
    assert.equal(entries[0].late, true);
    assert.deepEqual((await ask(`scores/${TODAY}`)).entries, []);
  });

  it('keeps 50 places for a day, and only the open days', () => {
    const board = new Leaderboard();
    const places = Array.from({ length: 51 }, (_, n) =>
      board.add(TODAY, { name: 'A', moves, reader: n, win: n }),
    );
    assert.deepEqual(places.slice(-2), [50, null]);
    assert.equal(board.entries(TODAY).length, 50);
    board.keepOnly([YESTERDAY]);
    assert.deepEqual(board.entries(TODAY), []);
  });

  const arranged = { ...win, seed: null, layout: toLayout(deal(win.variant, win.seed)) };
  const refusals = {
    'another day’s deal': [() => enter('A', win, YESTERDAY), /not the deal of 2027-06-14/],
    'another game': [() => enter('A', { ...win, variant: 'chinaman', moves: [] }), /not the deal/],
    'an arranged layout': [() => enter('A', arranged), /not the deal/],
    'an unfinished game': [() => enter('A', { ...win, moves: win.moves.slice(0, -1) }), /not won/],
    'an illegal move': [() => enter('A', { ...win, moves: win.moves.toReversed() }), /Move 1 /],
    'an assisted win': [() => enter('A', { ...win, assisted: true }), /played for you/],
    'no record': [() => enter('A'), /does not replay/],
    tomorrow: [() => enter('A', win, '2027-06-16'), /from 2027-06-02 to 2027-06-15/],
    'a day that has left the archive': [() => ask('scores/2027-06-01'), /is open for/],
    'a blank name': [() => enter(' \u200b ', win), /Give a name/],
    'a name that is no text': [() => enter({}, win), /Give a name/],
    'a long name': [() => enter('n'.repeat(25), win), /at most 24/],
    'a name that turns the line round': [() => enter('a\u202eb', win), /control characters/],
    'broken JSON': [() => post(TODAY, '{'), /JSON/],
    'a form': [() => post(TODAY, 'name=A', 'text/plain'), /application\/json/],
    'a large request': [() => enter('n'.repeat(100_000), win), /at most 100000 bytes/, 413],
  };

  for (const [name, [attempt, reason, expected = 400]] of Object.entries(refusals)) {
    it(`refuses ${name}`, async () => {
      const { status, error } = await attempt();
      assert.match(error, reason);
      assert.equal(status, expected);
      assert.deepEqual((await ask(`scores/${TODAY}`)).entries, []);
    });
  }

  it('starts from the command line, and prints where it listens', async () => {
    const env = { ...process.env, PORT: '0' };
    const child = spawn(process.execPath, ['demo/examples/newspaper/server/start.mjs'], { env });
    try {
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(child.stdout, 'data'));
      assert.match(await (await fetch(address)).text(), /The Evening Lantern/);
    } finally {
      child.kill();
    }
  });
});
