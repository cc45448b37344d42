import { hydrate, mount } from 'svelte';
import Game from './Game.svelte';

const main = document.querySelector('main');
(main.hasChildNodes() ? hydrate : mount)(Game, { target: main });
