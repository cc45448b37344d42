import { render } from 'svelte/server';
import Game from './Game.svelte';

console.log(render(Game).body);
