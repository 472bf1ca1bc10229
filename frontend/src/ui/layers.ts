// What lies open over a screen, such as a dialog. Back and Escape close the topmost, and no more.

import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "../router";

function useLatest(close?: () => void) {
  const latest = useRef(close);
  latest.current = close;
  return () => latest.current?.();
}

const escapes: (() => void)[] = [];

addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !escapes.length) return;
    // Left to itself, a browser may close several dialogs with one press.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) escapes[escapes.length - 1]();
  },
  true,
);

export function useEscape(onClose: () => void): void {
  const close = useLatest(onClose);
  useLayoutEffect(() => {
    escapes.push(close);
    return () => void escapes.splice(escapes.indexOf(close), 1);
  }, []);
}

/** For what has no address of its own. Without `onClose`, it is not open. */
export function useBack(onClose?: () => void): void {
  const close = useLatest(onClose);
  useLayoutEffect(() => (onClose ? catchBack(close) : undefined), [!onClose]);
}
