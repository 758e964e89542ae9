import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { appWords } from '../../text/web/app.ts';
import { playWords } from '../../text/web/play.ts';
import { errorMessage } from '../messages.ts';
import { language } from '../preferences.ts';
import { Prose } from './prose.tsx';

/** A `ref` for what appears at the foot of a form, which on a phone may be out of view. */
export function scrollIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A form whose `submit` throws what the rules refuse. What was typed stays, and the error goes with the next edit. */
export function SetupForm({
  label,
  secondary,
  children,
  submit,
}: {
  label?: string;
  /** Another form on the page has its primary button. */
  secondary?: boolean;
  children: ComponentChildren;
  submit(): unknown;
}) {
  const error = useSignal('');
  const clearError = () => {
    error.value = '';
  };
  async function onSubmit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    clearError();
    // A number field is also empty when what was typed in it is no number.
    const fields = [...event.currentTarget.querySelectorAll<HTMLInputElement>('input[type=number]')];
    const empty = fields.find(({ value }) => value === '');
    if (empty) {
      error.value = appWords[language.peek()].needsNumber(empty.labels?.[0].textContent ?? '');
      return empty.focus();
    }
    try {
      await submit();
    } catch (refusal) {
      error.value = errorMessage(refusal);
    }
  }
  return (
    <form class="stack" noValidate onSubmit={onSubmit} onInput={clearError}>
      {children}
      {error.value && (
        <p ref={scrollIntoView} class="warning" role="alert">
          <Prose text={error.value} />
        </p>
      )}
      <button type="submit" class={secondary ? 'button' : 'button primary'}>
        {label ?? playWords[language.value].start}
      </button>
    </form>
  );
}
