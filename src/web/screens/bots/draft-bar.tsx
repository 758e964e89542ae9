import { useSignal } from '@preact/signals';
import { appWords } from '../../../text/web/app.ts';
import { starterCode } from '../../../text/web/bot-starters.ts';
import { botWords } from '../../../text/web/bots.ts';
import { showError } from '../../messages.ts';
import { Button, IconButton } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Select } from '../../parts/select.tsx';
import { language } from '../../preferences.ts';
import { downloadBot } from './bot-file.ts';
import type { BotPageState } from './page-state.ts';

/** Choosing, adding, renaming, deleting and downloading a draft. */
export function DraftBar({ page }: { page: BotPageState }) {
  const { drafts, tester } = page;
  const words = botWords[language.value];
  const dialog = useSignal<'rename' | 'delete' | undefined>(undefined);
  const show = (shown: typeof dialog.value) => () => {
    dialog.value = shown;
  };
  const starter = starterCode(tester.game, language.value);
  const { current } = drafts;

  function add(): void {
    tester.clear();
    drafts.add(starter);
  }
  function choose(id: string): void {
    tester.clear();
    drafts.currentId.value = id;
  }
  function remove(): void {
    dialog.value = undefined;
    tester.clear();
    drafts.delete(starter).catch(showError);
  }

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
      <Button kind="quiet" icon="save" label={words.download} onClick={() => downloadBot(current, tester)} />
      {dialog.value && (
        <Dialog
          title={dialog.value === 'rename' ? words.rename : words.confirmDelete(current.name)}
          onClose={show(undefined)}
        >
          {dialog.value === 'rename' ? (
            <>
              <label class="field">
                {words.name}
                <input
                  defaultValue={current.name}
                  maxLength={60}
                  onInput={({ currentTarget }) =>
                    drafts.change({ name: currentTarget.value.trim() || 'bot' })
                  }
                  onKeyUp={({ key }) => key === 'Enter' && show(undefined)()}
                />
              </label>
              <div class="actions">
                <Button kind="primary" label={words.done} onClick={show(undefined)} />
                <Button label={words.delete} onClick={show('delete')} />
              </div>
            </>
          ) : (
            <div class="actions">
              <Button kind="primary" label={appWords[language.value].cancel} onClick={show(undefined)} />
              <Button label={words.yesDelete} onClick={remove} />
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
