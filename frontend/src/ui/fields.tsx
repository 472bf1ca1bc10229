import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { say } from "../words/voice";
import { Button } from "./Button";

interface Field<T> {
  label: string;
  /** One sentence on what the present value means. */
  about?: string;
  value: T;
  onChange: (value: T) => void;
}

export function Switch({ label, about, value, onChange }: Field<boolean>) {
  return (
    <label class="field switch">
      <span>
        <strong>{label}</strong> {about && <small>{about}</small>}
      </span>
      <input
        class="cover"
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="lever" />
    </label>
  );
}

/** One of a few values, all in view. */
export function Choice<T>(props: Field<T> & { options: [T, ComponentChildren][] }) {
  const name = useId();
  return (
    <fieldset class="field" aria-describedby={props.about && name}>
      <legend>{props.label}</legend>
      <div class="choices">
        {props.options.map(([value, words]) => (
          <label key={String(value)}>
            <input
              class="cover"
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{words}</span>
          </label>
        ))}
      </div>
      {props.about && <small id={name}>{props.about}</small>}
    </fieldset>
  );
}

/** One of many values. With `bare`, the label is for screen readers alone. */
export function Select(props: Field<string> & { options: [string, string][]; bare?: boolean }) {
  return (
    <label class={props.bare ? "bare" : "field"}>
      <strong class={props.bare ? "unseen" : ""}>{props.label}</strong>
      <span class="select">
        <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
          {props.options.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </span>
      {props.about && <small>{props.about}</small>}
    </label>
  );
}

interface TextProps extends Field<string> {
  longest?: number;
  placeholder?: string;
  numeric?: boolean;
  required?: boolean;
  bare?: boolean;
}

export function Text({ label, about, value, onChange, ...props }: TextProps) {
  return (
    <label class={props.bare ? "bare" : "field"}>
      <strong class={props.bare ? "unseen" : ""}>{label}</strong>
      <input
        type="text"
        autocomplete="off"
        value={value}
        maxLength={props.longest}
        placeholder={props.placeholder}
        required={props.required}
        inputMode={props.numeric ? "numeric" : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {about && <small>{about}</small>}
    </label>
  );
}

export function Stepper(props: Field<number> & { low: number; high: number }) {
  const { label, about, value, low, high } = props;
  const id = useId();
  const within = (wanted: number) => Math.min(high, Math.max(low, Math.round(wanted)));
  const step = (by: number, words: string) => (
    <Button
      icon={by < 0 ? "minus" : "plus"}
      label={say(words, { what: label })}
      repeats
      disabled={within(value + by) === value}
      onClick={() => props.onChange(value + by)}
    />
  );
  return (
    <div class="field stepper">
      <label for={id}>{label}</label>
      <span class="steps">
        {step(-1, "web.less")}
        <input
          id={id}
          type="text"
          inputMode="numeric"
          value={value}
          onChange={({ currentTarget: input }) => {
            const typed = Number.parseFloat(input.value);
            const meant = Number.isNaN(typed) ? value : within(typed);
            input.value = String(meant);
            props.onChange(meant);
          }}
        />
        {step(1, "web.more")}
      </span>
      {about && <small>{about}</small>}
    </div>
  );
}
