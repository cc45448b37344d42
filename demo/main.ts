import type { SolitaireGame } from '../src/index.js';
import { byId } from './dom.js';
import { logEvents } from './play/event-log.js';
import { connectGamePicker } from './play/game-picker.js';
import { openStudio } from './studio/studio.js';

const game = byId<SolitaireGame>('game');
logEvents(game, byId('log'));
connectGamePicker(game, byId('games'));
void customElements.whenDefined('solitaire-game').then(openStudio);
