import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

interface ChoiceProps<T> {
  legend: string;
  value: T;
  /** A name is for screen readers, where the label alone says too little. */
  options: { value: T; label: ComponentChildren; name?: string; lang?: string }[];
  onChange: (value: T) => void;
  class?: string;
  /** A line about what is chosen. */
  note?: string;
}

/** One of a few: radio buttons drawn as tiles. */
export function Choice<T>({ legend, value, options, onChange, class: look = "", note }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class={`choice ${look}`}>
      <legend>{legend}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={String(option.value)} lang={option.lang}>
            <input
              type="radio"
              name={group}
              aria-label={option.name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {note && (
        <p class="choice-note" aria-live="polite">
          {note}
        </p>
      )}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}
