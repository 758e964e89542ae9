import { Icon } from '../art/icons.tsx';
import { showError } from '../messages.ts';
import { openFiles } from '../open-files.ts';

/** Opens the picker. Any file may be chosen, since phones grey out extensions that they do not know. */
export function FileButton({ label }: { label: string }) {
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    openFiles([...(currentTarget.files ?? [])]).catch(showError);
    currentTarget.value = '';
  }
  return (
    <label class="button">
      <Icon name="file" />
      {label}
      <input class="unseen" type="file" multiple onChange={onChange} />
    </label>
  );
}

export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Not at once: some browsers have not begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
