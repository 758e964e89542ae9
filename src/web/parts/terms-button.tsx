import { useState } from 'preact/hooks';
import type { Language } from '../../text/language.ts';
import { playWords } from '../../text/web/play.ts';
import { showError } from '../messages.ts';
import { language } from '../preferences.ts';
import { IconButton } from './buttons.tsx';
import { Dialog } from './dialog.tsx';

export type Terms = readonly { readonly label: string; readonly meaning: string }[];

/** Says what the figures beside it mean. */
export function TermsButton({ load }: { load(language: Language): Promise<Terms> }) {
  const [terms, setTerms] = useState<Terms>();
  const title = playWords[language.value].terms;
  return (
    <>
      <IconButton icon="help" label={title} onClick={() => load(language.peek()).then(setTerms, showError)} />
      {terms && (
        <Dialog title={title} onClose={() => setTerms(undefined)}>
          {terms.map(({ label, meaning }) => (
            <p key={label}>
              <strong>{label}.</strong> {meaning}.
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
