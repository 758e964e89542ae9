import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { appWords } from '../../text/web/app.ts';
import { Illustration } from '../art/icons.tsx';
import { announce } from '../messages.ts';
import { language } from '../preferences.ts';
import { Link } from './buttons.tsx';
import { Prose } from './prose.tsx';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Petak`;
  }, [title]);
}

/** A page that could not be shown: why, and the way home. */
export function ErrorPage({ reason }: { reason: string }) {
  const words = appWords[language.value];
  useTitle(words.trouble);
  useEffect(() => announce(reason), [reason]);
  return (
    <div class="message">
      <Illustration name="roach" />
      <h1>{words.trouble}</h1>
      <p>
        <Prose text={reason} />
      </p>
      <Link to="" kind="primary" label={words.home} />
    </div>
  );
}

/** It fades in late, so that quick loads show nothing. */
export function Waiting({ label, children }: { label?: string; children?: ComponentChildren }) {
  return (
    <div class="message waiting">
      <Illustration name="logo" />
      <h1>{label ?? appWords[language.value].loading}</h1>
      {children}
    </div>
  );
}
