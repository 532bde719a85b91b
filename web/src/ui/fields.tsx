import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../lib/words";
import { Button } from "./controls";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: NoInfer<T>): void;
}

interface Option<T, Label> {
  value: T;
  label: Label;
  disabled?: boolean;
  /** The heading that it is listed under in a `Select`. */
  group?: string;
}

/** What a phone offers to type with. Only `tel` has both digits and a plus. */
type Keyboard = "numeric" | "tel" | "search";

/** One of a few, all in sight: as chips, or as `cards` that may hold more than a word. */
export function Choice<T>(props: Field<T> & { options: Option<T, ComponentChildren>[]; cards?: boolean }) {
  const name = useId();
  return (
    <fieldset class={props.cards ? "choice cards" : "choice"}>
      <legend>{props.label}</legend>
      {props.options.map(({ value, label, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: Field<T> & { options: Option<T, string>[] }) {
  const id = useId();
  const pick = (picked: string) => {
    const option = options.find(({ value }) => String(value) === picked);
    if (option) onChange(option.value);
  };
  const listed = (name?: string) =>
    options
      .filter(({ group }) => group === name)
      .map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ));
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => pick(event.currentTarget.value)}>
        {listed()}
        {groups.map((name) => (
          <optgroup key={name} label={name}>
            {listed(name)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

export function TextField({ label, value, onChange, keyboard }: Field<string> & { keyboard?: Keyboard }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        autocomplete="off"
        autocapitalize="off"
        inputMode={keyboard}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange, disabled }: Field<boolean> & { disabled?: boolean }) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

/** A whole number, by buttons or typed. */
export function Stepper({
  label,
  value,
  onChange,
  min,
  max,
  step = 1,
}: Field<number> & { min: number; max: number; step?: number }) {
  const id = useId();
  // What is half typed, such as "-" or the 1 of 15, is no value yet and must not be corrected.
  const [typed, setTyped] = useState<string | null>(null);
  const within = (number: number) => Math.min(max, Math.max(min, Math.round(number)));
  const type = (text: string) => {
    setTyped(text);
    if (text !== "" && Number(text) === within(Number(text))) onChange(Number(text));
  };
  const settle = () => {
    if (typed && within(Number(typed)) !== value) onChange(within(Number(typed)));
    setTyped(null);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <Button
          repeats
          icon="minus"
          label={t("less", { label })}
          disabled={value <= min}
          onClick={() => onChange(within(value - step))}
        />
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={typed ?? value}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={settle}
        />
        <Button
          repeats
          icon="plus"
          label={t("more", { label })}
          disabled={value >= max}
          onClick={() => onChange(within(value + step))}
        />
      </div>
    </div>
  );
}
