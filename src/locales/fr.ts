import { register } from './register.js';
import french from './tables/fr.js';

register('fr', french);

export default french;
