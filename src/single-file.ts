// The entry of the builds that are one file, and so have everything from the start.

import './host/modes.js';

export * from './index.js';
