import './styles/index.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { guardGestures } from './gestures.ts';
import { showError } from './messages.ts';

guardGestures();
render(<App />, document.body);

// A file dropped anywhere opens. Left alone, the browser would leave the page to show it.
addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  import('./open-files.ts').then(({ openFiles }) => openFiles(files)).catch(showError);
});

// A new version waits until every tab has closed, so it never changes under a game. Without one, Petak still plays online.
addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => {}));
