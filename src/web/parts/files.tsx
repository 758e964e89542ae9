import { Icon } from '../art/icons.tsx';
import { gameFiles } from '../dropped-files.ts';
import { ignoreRepeats } from '../gestures.ts';
import { showError } from '../messages.ts';
import { openFiles } from '../open-files.ts';

/** Opens the picker. Any file may be chosen, since phones grey out extensions that they do not know. */
export function FileButton({ label, folder }: { label: string; folder?: boolean }) {
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    if (files.length > 0) openFiles(folder ? gameFiles(files) : files).catch(showError);
    currentTarget.value = '';
  }
  return (
    <label class={folder ? 'button folder' : 'button'}>
      <Icon name="file" />
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        {...(folder && { webkitdirectory: true })}
        onChange={onChange}
      />
    </label>
  );
}

export function download(name: string, parts: BlobPart[]): void {
  ignoreRepeats();
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Not at once: some browsers have not begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
