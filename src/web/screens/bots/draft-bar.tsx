import { useSignal } from '@preact/signals';
import { DEFAULT_BOT_NAME, isUnnamed } from '../../../app/bot-drafts.ts';
import { appWords } from '../../../text/web/app.ts';
import { starterCode } from '../../../text/web/bot-starters.ts';
import { botWords } from '../../../text/web/bots.ts';
import { ignoreRepeats } from '../../gestures.ts';
import { showError } from '../../messages.ts';
import { Button, IconButton } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Select } from '../../parts/select.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import { downloadBot } from './bot-file.ts';
import type { BotPageState } from './page-state.ts';

/** Choosing, adding, renaming, deleting and downloading a draft. */
export function DraftBar({ page }: { page: BotPageState }) {
  const { drafts, tester } = page;
  const words = botWords[language.value];
  const dialog = useSignal<'rename' | 'download' | 'delete' | undefined>(undefined);
  const show = (shown: typeof dialog.value) => () => {
    dialog.value = shown;
  };
  const close = show(undefined);
  const starter = starterCode(tester.game, language.value);
  const { current } = drafts;

  function add(): void {
    ignoreRepeats();
    tester.clear();
    drafts.add(starter);
  }
  function choose(id: string): void {
    tester.clear();
    drafts.currentId.value = id;
  }
  function remove(): void {
    close();
    tester.clear();
    drafts.delete(starter).catch(showError);
  }
  function download(): void {
    close();
    downloadBot(drafts.current, tester);
  }

  const nameField = (
    <label class="field">
      {words.name}
      <input
        autofocus
        defaultValue={current.name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        maxLength={60}
        onInput={({ currentTarget }) =>
          drafts.change({ name: currentTarget.value.trim() || DEFAULT_BOT_NAME })
        }
      />
    </label>
  );

  return (
    <div class="draft-bar">
      <Select
        label={words.drafts}
        value={current.id}
        options={drafts.drafts.value.map(({ id, name }) => [id, name])}
        onChange={choose}
      />
      <IconButton icon="editor" label={words.rename} onClick={show('rename')} />
      <IconButton icon="plus" label={words.newDraft} onClick={add} />
      {/* Otherwise a whole class hands in bot.mjs. */}
      <Button
        kind="quiet"
        icon="save"
        label={words.download}
        onClick={isUnnamed(current) ? show('download') : download}
      />
      {dialog.value === 'download' && (
        <Dialog title={words.nameFirst} onClose={close}>
          <SetupForm label={words.download} submit={download}>
            {nameField}
            <p class="muted">{words.nameNote}</p>
          </SetupForm>
        </Dialog>
      )}
      {dialog.value === 'rename' && (
        <Dialog title={words.rename} onClose={close}>
          <SetupForm label={words.done} submit={close}>
            {nameField}
          </SetupForm>
          <Button kind="quiet" label={words.delete} onClick={show('delete')} />
        </Dialog>
      )}
      {dialog.value === 'delete' && (
        <Dialog title={words.confirmDelete(current.name)} onClose={close}>
          <div class="actions">
            <Button kind="primary" label={appWords[language.value].cancel} onClick={close} />
            <Button label={words.yesDelete} onClick={remove} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
