// The games that the lazy build fetches only for a page that plays one, and the table that they need.

import '../games/all.js';
import { spotControls } from '../view/table/spot-controls.js';
import { spotTable } from '../view/table/spot-table.js';
import { renderControls } from '../view/table/spots/controls.js';
import { SPOT_TABLE } from '../view/table/spots/index.js';

spotTable.loaded = SPOT_TABLE;
spotControls.render = renderControls;
