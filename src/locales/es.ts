import { register } from './register.js';
import spanish from './tables/es.js';

register('es', spanish);

export default spanish;
