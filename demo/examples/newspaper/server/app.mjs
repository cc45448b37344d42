import { fileURLToPath } from 'node:url';
import express from 'express';
import { openDays } from '../edition.mjs';
import { fingerprintOf, movesToWin, readName, readReader, Refusal } from './entries.mjs';
import { Leaderboard } from './leaderboard.mjs';

/** Enough for about 2,000 moves, which also bounds the time that one replay can take. */
const MOST_BYTES = 100_000;

/** @param {string} address */
const pathOf = (address) => fileURLToPath(import.meta.resolve(address));

/** @type {(...given: Parameters<express.ErrorRequestHandler>) => void} */
const explain = (error, _request, response, next) => {
  if (error instanceof Refusal) response.status(400).json({ error: error.message });
  else if (error.type === 'entity.too.large') {
    response.status(413).json({ error: `An entry has at most ${MOST_BYTES} bytes.` });
  } else if (error.status < 500) response.status(error.status).json({ error: error.message });
  else next(error);
};

/** The page, the element's script, and the leaderboard at `scores/DAY`. */
export function createApp(now = () => new Date()) {
  const leaderboard = new Leaderboard();
  const app = express();

  app.use((_request, response, next) => {
    response.set('Content-Security-Policy', "default-src 'self'; img-src 'self' data:");
    next();
  });

  app.param('day', (_request, _response, next, day) => {
    const days = openDays(now());
    leaderboard.keepOnly(days);
    if (days.includes(day)) return next();
    next(new Refusal(`The board is open for the days from ${days.at(-1)} to ${days[0]}.`));
  });

  app.get('/scores/:day', ({ params }, response) => {
    response.json({ entries: leaderboard.entries(params.day) });
  });

  app.post('/scores/:day', express.json({ limit: MOST_BYTES }), ({ params, body }, response) => {
    if (!body) throw new Refusal('Send a name and a record, as application/json.');
    const { day } = params;
    const name = readName(body.name);
    const moves = movesToWin(body.record, day);
    const win = fingerprintOf(body.record);
    const reader = readReader(body.reader) ?? win;
    const late = day !== openDays(now())[0];
    const place = leaderboard.add(day, { name, moves, late, reader, win });
    response.json({ place, entries: leaderboard.entries(day) });
  });

  const files = {
    '/': '../index.html',
    '/edition.mjs': '../edition.mjs',
    '/icon.svg': '../../../icon.svg',
    '/solitaire-game.classic.js': 'solitaire-game/solitaire-game.classic.js',
  };
  for (const [route, file] of Object.entries(files)) {
    app.get(route, (_request, response) => response.sendFile(pathOf(file), { dotfiles: 'allow' }));
  }
  app.use('/page', express.static(pathOf('../page')));

  return app.use(explain);
}
