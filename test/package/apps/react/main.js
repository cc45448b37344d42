import { createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Game } from './Game.tsx';

createRoot(document.querySelector('main')).render(
  createElement(StrictMode, {}, createElement(Game)),
);
