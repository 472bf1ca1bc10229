// A browser that translates the page puts a <font> in the place of each text node, and Preact would
// go on writing to the old one. So once that is seen, each text gets an element of its own, which is
// replaced when the text changes, and translated afresh.

import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, h, options } from "preact";

/** Everything must be drawn again when this changes. */
export const translated = signal(false);

/** These can hold no element. */
const PLAIN = ["option", "textarea", "text", "title", "font"];

function wrapped(child: ComponentChildren, at = 0): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  const isText = typeof child === "number" || (typeof child === "string" && child.trim());
  return isText ? h("font", { key: `${at}:${child}` }, child) : child;
}

function wrapTexts(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    if (type === Fragment || (typeof type === "string" && !PLAIN.includes(type))) {
      props.children = wrapped(props.children);
    }
    next?.(vnode);
  };
}

export function watchForTranslation(): void {
  const fonts = document.getElementsByTagName("font");
  const watcher = new MutationObserver(() => {
    if (!fonts.length) return;
    watcher.disconnect();
    wrapTexts();
    translated.value = true;
  });
  watcher.observe(document.body, { subtree: true, childList: true });
}
