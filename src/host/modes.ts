// Diagrams, replays, puzzles and their notation, which are fetched for a page that has any.

import * as wholeGame from '../games/notation/whole-game.js';
import { ModeSession } from '../modes/mode-session.js';
import { notation } from '../session/dealing/game-maker.js';
import { modes } from './widget.js';

modes.loaded = ModeSession;
notation.loaded = wholeGame;
