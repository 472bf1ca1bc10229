import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Picking } from "./picking";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CHOICES = ".cloth button:not([aria-disabled]), .prompt button, .hand button";

// Focus is moved by script all game long, so its ring is drawn only for those who use the keys.
addEventListener("keydown", () => document.documentElement.classList.add("keys"), true);
addEventListener("pointerdown", () => document.documentElement.classList.remove("keys"), true);

/** Arrows walk the cards and Escape puts one back. Focus stays in play as cards come and go. */
export function useKeyboard(root: RefObject<HTMLElement | null>, picking?: Picking): void {
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (document.querySelector("dialog[open]") || event.altKey || event.metaKey) return;
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      else if (event.key === "Escape" && (picking?.raised || picking?.picked.length)) {
        find(".raised")?.focus();
        picking.cancel();
      } else if (picking && event.key in STEPS) {
        const all = [...(root.current?.querySelectorAll<HTMLElement>(CHOICES) ?? [])];
        const at = all.indexOf(document.activeElement as HTMLElement);
        const next = at < 0 ? 0 : (at + STEPS[event.key] + all.length) % all.length;
        all[next]?.focus();
        event.preventDefault();
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  useEffect(() => {
    // Whoever counts alone may have more cards to pick.
    if (!picking?.raised || (picking.counting && picking.picked.length)) return;
    find(picking.confirm ? ".prompt .primary" : ".takeable, .prompt button")?.focus();
  }, [picking?.raised, !picking?.confirm]);

  useEffect(() => {
    const focused = document.activeElement;
    if (!picking || (focused !== document.body && focused !== find(".hand"))) return;
    (find(".raised, .playable, .curtain button") ?? find(".hand"))?.focus({ preventScroll: true });
  });
}
