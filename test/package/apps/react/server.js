import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Game } from './Game.tsx';

console.log(renderToString(createElement(Game)));
