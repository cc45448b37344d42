// Checks a `win` event's detail, or its `record`. Exits with 0 for a win, and 1 for anything else.
//
// Passing proves that the moves are legal and win the deal that the record names. It does not
// prove who or what found them, or how long that took: the time and the counts are only claims.
import { createReadStream, statSync } from 'node:fs';
import { json } from 'node:stream/consumers';

/** Room for the longest record, of 20,000 moves, even when it is indented. */
const MOST_BYTES = 4_000_000;

/** @type {(reason: string) => never} */
const refuse = (reason) => {
  console.error(reason.replace(/\s+/g, ' '));
  process.exit(1);
};

/** @type {<Result>(step: () => Result | Promise<Result>, failure: string) => Promise<Result>} */
const attempt = (step, failure) =>
  Promise.resolve()
    .then(step)
    .catch((error) => refuse(`${failure}: ${error.message}`));

const [file, variant, seed] = process.argv.slice(2);
if (!file) refuse('Usage: node check-win.mjs <record.json> [variant] [seed]');

const { deal, isWon, replay, toLayout } = await import('solitaire-game/engine').catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  refuse('The engine is not built yet. Run "npm install" in the project, which builds it.');
});

const { size } = await attempt(() => statSync(file), `Cannot read ${file}`);
if (size > MOST_BYTES) refuse(`${file} has ${size} bytes, and a record has at most ${MOST_BYTES}.`);

// A pipe has no size, so the reading itself stops at the limit too.
const read = () => json(createReadStream(file, { end: MOST_BYTES }));
/** @type {any} */
const content = await attempt(read, `${file} is not JSON in UTF-8`);
const record = content?.record ?? content;
const position = await attempt(() => replay(record), `${file} is not a valid record`);

// A layout can be arranged to be one move from a win.
if (record.layout) refuse('The game started from an arranged layout, not from a deal.');

const played = toLayout(position).variant;
if (variant !== undefined) {
  // The engine knows each game's id from any spelling of its name.
  const wanted = await attempt(
    () => toLayout(deal(variant, 1)).variant,
    'Cannot check the variant',
  );
  if (played !== wanted) refuse(`The variant is "${played}", not "${wanted}".`);
}
const playedSeed = JSON.stringify(`${record.seed}`);
if (seed !== undefined && `${record.seed}` !== seed) {
  refuse(`The seed is ${playedSeed}, not ${JSON.stringify(seed)}.`);
}
if (!isWon(position)) refuse('Every move is legal, but the game is not won.');

console.log(`A win: ${played}, seed ${playedSeed}, in ${record.moves.length} moves.`);
