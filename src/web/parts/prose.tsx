import { COMMAND } from '../../text/command-pattern.ts';

/** A sentence whose commands and flags each stay on one line, and can still be copied as they are. */
export function Prose({ text }: { text: string }) {
  return (
    <>{text.split(COMMAND).map((part, index) => (index % 2 ? <span class="unbroken">{part}</span> : part))}</>
  );
}
