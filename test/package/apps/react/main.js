import { createElement, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './Game.tsx';

const main = document.querySelector('main');
const app = createElement(StrictMode, {}, createElement(Game));
if (main.hasChildNodes()) hydrateRoot(main, app);
else createRoot(main).render(app);
