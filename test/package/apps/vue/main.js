import { createApp, createSSRApp } from 'vue';
import Game from './Game.vue';

const main = document.querySelector('main');
(main.hasChildNodes() ? createSSRApp : createApp)(Game).mount(main);
