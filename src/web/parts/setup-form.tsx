import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { playWords } from '../../text/web/play.ts';
import { errorMessage } from '../messages.ts';
import { language } from '../preferences.ts';

/** A form whose `submit` throws what the rules refuse. What was typed stays. */
export function SetupForm({
  label,
  children,
  submit,
}: {
  label?: string;
  children: ComponentChildren;
  submit(): unknown;
}) {
  const refusal = useSignal<unknown>(undefined);
  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await submit();
    } catch (error) {
      refusal.value = error;
    }
  }
  return (
    <form class="stack" noValidate onSubmit={onSubmit}>
      {children}
      {refusal.value !== undefined && (
        <p class="warning" role="alert">
          {errorMessage(refusal.value)}
        </p>
      )}
      <button type="submit" class="button primary">
        {label ?? playWords[language.value].start}
      </button>
    </form>
  );
}
