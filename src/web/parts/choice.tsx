import { useId } from 'preact/hooks';
import { Icon, type IconName } from '../art/icons.tsx';

interface ChoiceProps<T extends string> {
  readonly legend: string;
  /** Whether only screen readers get the legend. */
  readonly bare?: boolean;
  readonly value: T | undefined;
  readonly options: readonly (readonly [value: T, label: string, icon?: IconName])[];
  onChange(value: T): void;
}

/** About what fits across a small phone. */
const MOST_LETTERS_IN_A_ROW = 36;

/** Radio buttons in a row. */
export function Choice<T extends string>({ legend, bare, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  const letters = options.map(([, label]) => label).join('').length;
  return (
    <fieldset class="choice" data-long={letters > MOST_LETTERS_IN_A_ROW}>
      <legend class={bare ? 'unseen' : ''}>{legend}</legend>
      <div>
        {options.map(([option, label, icon]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {icon && <Icon name={icon} />}
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** It keeps the text as typed, so that the rules can say what is wrong with it. */
export function NumberField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}) {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
