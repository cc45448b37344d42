/// <reference types="vite/client" />

document.querySelector('solitaire-game')!.setAttribute('lang', navigator.language);

// Only a built site has the worker, and a page that is opened from disk may not have one.
if (import.meta.env.PROD && location.protocol !== 'file:') {
  void navigator.serviceWorker?.register('./app-worker.js', { scope: './app' });
}
