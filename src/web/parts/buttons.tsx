import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from '../art/icons.tsx';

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

/** A held Enter would click again and again. */
export const once = (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault();

export function Button({ icon, label, kind, off, pressed, shortcut, children, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ''}`}
      aria-disabled={off}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      title={shortcut && `${label} (${shortcut})`}
      onKeyDown={once}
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
