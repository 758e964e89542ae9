import './select.css';

interface SelectProps<T> {
  readonly label: string;
  /** Otherwise it is only for screen readers, since the chosen option says enough to the eye. */
  readonly showsLabel?: boolean;
  readonly value: T;
  readonly options: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
}

export function Select<T extends string | number | undefined>({
  label,
  showsLabel,
  value,
  options,
  onChange,
}: SelectProps<T>) {
  return (
    <label class="field">
      <span class={showsLabel ? undefined : 'unseen'}>{label}</span>
      <select
        value={value ?? ''}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option = '', text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
