import { useSignal } from '@preact/signals';
import { dayResultLines, type Played } from '../../../app/daily/describe.ts';
import { isLoopback } from '../../../core/hosts.ts';
import { todayWords } from '../../../text/today.ts';
import { playWords } from '../../../text/web/play.ts';
import { copyText } from '../../clipboard.ts';
import { Button } from '../../parts/buttons.tsx';
import { language } from '../../preferences.ts';
import { isSmallScreen } from './use-played.ts';
import './today.css';

/** The day's results as they will be pasted, with their Copy button. Nothing until there is one. */
export function CopyResult({ day, played, primary }: { day: string; played: Played; primary?: boolean }) {
  const words = todayWords[language.value];
  const copied = useSignal<boolean | undefined>(undefined);
  const results = dayResultLines(day, played, language.value, isSmallScreen());
  if (results.length === 0) return null;
  // An address that only this computer can open is of no use in a chat.
  const address = isLoopback(location.hostname) ? [] : [location.origin + location.pathname];
  const text = [...results, ...address].join('\n');
  async function copy(): Promise<void> {
    copied.value = await copyText(text);
  }
  return (
    <section class="stack tight" aria-label={words.result}>
      <p class="day-result">{text}</p>
      <div class="copy-result">
        <Button kind={primary ? 'primary' : undefined} icon="link" label={words.copyResult} onClick={copy} />
        <p class="muted" role="status">
          {copied.value === undefined
            ? ''
            : copied.value
              ? playWords[language.value].copied
              : words.copyYourself}
        </p>
      </div>
    </section>
  );
}
