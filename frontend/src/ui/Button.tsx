import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { countStep } from "./steps";

interface Props {
  children?: ComponentChildren;
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "plain" | "quiet";
  onClick?: () => void;
  /** Makes it a link. */
  href?: string;
  submit?: boolean;
  /** It ignores taps, but keeps the keyboard's focus. */
  disabled?: boolean;
  autofocus?: boolean;
  /** It steps through something, so quick taps on it all count. */
  repeats?: boolean;
}

export function Button({ children, icon, label, kind = "plain", ...props }: Props) {
  const shared = { class: `button ${kind}${label ? " round" : ""}`, "aria-label": label };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (props.href) {
    return (
      <a {...shared} title={label} href={props.href}>
        {content}
      </a>
    );
  }
  function click(event: MouseEvent) {
    if (props.disabled) event.preventDefault();
    else if (props.repeats) countStep(event, () => props.onClick?.());
    else props.onClick?.();
  }
  return (
    <button
      {...shared}
      title={label}
      type={props.submit ? "submit" : "button"}
      aria-disabled={props.disabled || undefined}
      data-repeats={props.repeats || undefined}
      data-autofocus={props.autofocus || undefined}
      onClick={click}
    >
      {content}
    </button>
  );
}

/** A button that asks for a file. */
export function FileButton(props: { children: string; onFile: (file: File) => void }) {
  return (
    <label class="button plain">
      <Icon name="open" />
      {props.children}
      <input
        class="cover"
        type="file"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}

interface EntryProps {
  icon: IconName;
  title: string;
  about?: string;
  href?: string;
  onClick?: () => void;
}

/** One line of a menu. */
export function Entry({ icon, title, about, href, onClick }: EntryProps) {
  const content = (
    <>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> {about && <small>{about}</small>}
      </span>
    </>
  );
  return href ? (
    <a class="entry" href={href}>
      {content}
    </a>
  ) : (
    <button class="entry" type="button" onClick={onClick}>
      {content}
    </button>
  );
}
