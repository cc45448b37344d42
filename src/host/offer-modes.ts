import { notation } from '../session/dealing/game-maker.js';
import { modes } from './widget.js';

modes.fetch = notation.fetch = () => import('./modes.js');
