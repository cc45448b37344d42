import { register } from './register.js';
import german from './tables/de.js';

register('de', german);

export default german;
