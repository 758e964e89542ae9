import { useSignal } from '@preact/signals';
import { raceWebWords } from '../../../text/web/race.ts';
import { Button } from '../../parts/buttons.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { language } from '../../preferences.ts';

/** A button that asks before it ends a game or a round. */
export function EndButton({ what, onEnd }: { what: 'giveUp' | 'end'; onEnd(): void }) {
  const words = raceWebWords[language.value];
  const asking = useSignal(false);
  const ask = (shown: boolean) => () => {
    asking.value = shown;
  };
  function confirm(): void {
    asking.value = false;
    onEnd();
  }
  return (
    <>
      <Button kind={what === 'giveUp' ? 'quiet' : undefined} label={words[what]} onClick={ask(true)} />
      {asking.value && (
        <Dialog title={words[`${what}Question`]} onClose={ask(false)}>
          <p>{words[`${what}Note`]}</p>
          <div class="actions">
            <Button kind="primary" label={words[what]} onClick={confirm} />
            <Button label={words.keepGoing} onClick={ask(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
