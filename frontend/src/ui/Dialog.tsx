import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words/voice";
import { Announcer } from "./announcer";
import { Button } from "./Button";
import { useBack, useEscape } from "./layers";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ComponentChildren;
  class?: string;
  /** The id of what a screen reader should read out as it opens. */
  gist?: string;
}

/** News of the screen beneath, which every dialog over it shows under its title. */
export const DialogNews = createContext<ComponentChildren>(null);

/** A modal sheet of paper, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, footer, gist, class: kind = "" }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const news = useContext(DialogNews);
  useBack(onClose);
  useEscape(onClose);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement | null;
    element.showModal();
    element.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      element.close();
      opener?.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a tap on the backdrop does.
    <dialog
      ref={dialog}
      class={`dialog ${kind}`}
      aria-labelledby={id}
      aria-describedby={gist}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={say("web.close")} onClick={onClose} />
      </div>
      {news}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Announcer />
    </dialog>
  );
}
