import './copy-field.css';
import { useSignal } from '@preact/signals';
import { playWords } from '../../text/web/play.ts';
import { copyText } from '../clipboard.ts';
import { language } from '../preferences.ts';
import { Button } from './buttons.tsx';

interface CopyFieldProps {
  readonly label: string;
  readonly text: string | undefined;
  readonly note?: string;
  readonly primary?: boolean;
}

/** A link with its Copy button. What came of copying takes the place of `note`. */
export function CopyField({ label, text, note, primary }: CopyFieldProps) {
  const words = playWords[language.value];
  const result = useSignal<'copied' | 'copyYourself' | undefined>(undefined);
  async function copy(): Promise<void> {
    result.value = (await copyText(text ?? '')) ? 'copied' : 'copyYourself';
  }
  return (
    <div class="stack tight">
      <div class="share">
        <label class="field">
          {label}
          <input readOnly value={text ?? ''} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <Button
          kind={primary ? 'primary' : undefined}
          icon="link"
          label={words.copy}
          off={!text}
          onClick={copy}
        />
      </div>
      <div class="copy-notes muted">
        <p data-shown={!result.value}>{note}</p>
        <p role="status">{result.value && words[result.value]}</p>
      </div>
    </div>
  );
}
