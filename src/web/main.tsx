import './styles/index.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { guardGestures } from './gestures.ts';
import { keepFocus } from './keep-focus.ts';
import { guardHeldEnter } from './keys.ts';
import { showError } from './messages.ts';

guardGestures();
guardHeldEnter();
keepFocus();
render(<App />, document.body);

// A file or folder dropped anywhere opens. Left alone, the browser would leave the page to show it.
addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener('drop', (event) => {
  // The items can be read only during the event.
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
    (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
  );
  if (entries.length === 0) return;
  event.preventDefault();
  import('./open-files.ts').then(({ openDropped }) => openDropped(entries)).catch(showError);
});

// A new version waits until every tab has closed, so it never changes under a game. Without one, Petak still plays online.
addEventListener('load', () => navigator.serviceWorker?.register('./sw.js').catch(() => {}));
