import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from '../art/icons.tsx';
import { defineMeaning } from '../gestures.ts';

interface ButtonProps {
  readonly icon?: IconName;
  readonly label: string;
  readonly kind?: 'primary' | 'quiet' | 'tool';
  /** It stays focusable, so that the keyboard is not thrown out when a button stops applying. */
  readonly off?: boolean;
  readonly pressed?: boolean;
  readonly shortcut?: string;
  readonly children?: ComponentChildren;
  onClick(event: MouseEvent): void;
}

export function Button({ icon, label, kind, off, pressed, shortcut, children, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ''}`}
      aria-disabled={off}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      title={shortcut && `${label} (${shortcut})`}
      onClick={(event) => off || onClick(event)}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
      {children}
    </button>
  );
}

export function IconButton({ icon, label, off, onClick }: ButtonProps & { icon: IconName }) {
  return (
    <button
      type="button"
      class="button quiet square"
      // Delete turns into Undo, which the second half of a double tap must not press.
      ref={(button) => void (button && defineMeaning(button, () => label))}
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={(event) => off || onClick(event)}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Link({
  to,
  icon,
  label,
  kind,
}: Pick<ButtonProps, 'icon' | 'label' | 'kind'> & { to: string }) {
  return (
    <a class={`button ${kind ?? ''}`} href={`#/${to}`}>
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </a>
  );
}
