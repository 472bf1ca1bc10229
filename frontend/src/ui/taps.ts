// An unsteady hand taps twice, and an impatient one keeps tapping. So on every screen, the spot of a
// tap is shielded for a moment. Taps elsewhere, keys and screen readers are never held up.

const CONTROLS = "a, button, input, label, select, summary, textarea, dialog";
/** A double click selects text in these. A dialog's own element is also its backdrop. */
const TEXT = "dialog, textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** For how long, and how far around, a tap counts as repeating the last. */
const DOUBLED = { ms: 450, px: 32 };
const DRUMMING = { ms: 700, px: 96 };

interface Tap {
  x: number;
  y: number;
  at: number;
  /** What could be pressed there. */
  control: Element | null;
  reach: typeof DOUBLED;
  /** A tap that pressed nothing is shielded only once something appears beneath it. */
  shielded: boolean;
  /** Whether it was dropped, or met nothing to press. */
  vain: boolean;
  /** Whether a repeat of it has been dropped. */
  doubled?: boolean;
  /** Presses its button, in place of a dropped tap. */
  makeUp?: () => void;
}

let last: Tap | undefined;
let pressed: Tap | undefined;
let dropping = false;

// It lies over the spot, so that whatever asks what is on top there is told that a tap would miss.
const shield = document.createElement("div");
shield.className = "shield";

function controlAt(x: number, y: number): Element | null {
  const top = document.elementsFromPoint(x, y).find((one) => one !== shield);
  const control = top?.closest(CONTROLS);
  return control && !control.matches("[aria-disabled]") ? control : null;
}

function hasAppeared({ x, y, control }: Tap): boolean {
  const now = controlAt(x, y);
  return now !== null && now !== control;
}

const repeats = (tap: Tap, earlier: Tap, { ms, px }: Tap["reach"]) =>
  tap.at < earlier.at + ms && Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < px;

function press(event: PointerEvent): void {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const control = controlAt(x, y);
  const shielded = !!control && !control.matches(TEXT);
  pressed = { x, y, at, control, reach: DOUBLED, shielded, vain: !control };
  const repeat = last && repeats(pressed, last, last.reach) ? last : undefined;
  // On a button that steps through something, a third tap shows that the whole run is meant.
  const inRun = repeat?.control === control && !!control?.matches("[data-repeats]");
  if (inRun && (repeat.doubled || !repeat.shielded)) pressed.shielded = false;
  if (inRun && repeat.doubled) pressed.makeUp = () => (control as HTMLElement).click();
  pressed.makeUp?.();
  dropping = !!repeat && (repeat.shielded || hasAppeared(repeat));
  if (dropping) event.stopImmediatePropagation();
}

/** A finger that travels is dragging, even if it comes back. */
function move({ clientX, clientY }: PointerEvent): void {
  if (pressed && Math.hypot(clientX - pressed.x, clientY - pressed.y) > DOUBLED.px)
    pressed = undefined;
}

function release(): void {
  const tap = pressed;
  pressed = undefined;
  if (!tap) return;
  const drumming = last?.vain && repeats(tap, last, DRUMMING);
  tap.at = performance.now();
  dropping ||= tap.vain && hasAppeared(tap);
  if (tap.makeUp) tap.makeUp();
  else if (dropping && last && !mayBeDrumming(tap, last)) {
    last.doubled = true;
    return;
  } else if (dropping) Object.assign(tap, { vain: true, shielded: !!tap.control });
  if (tap.vain && drumming) tap.reach = DRUMMING;
  last = tap;
  shield.remove();
  if (dropping) cover(tap);
}

/** If so, the shield stays until the finger stops. Otherwise, trying again soon gets through. */
const mayBeDrumming = ({ control }: Tap, earlier: Tap) =>
  earlier.vain || !control || (control !== earlier.control && !!control.closest("dialog"));

function drop(event: MouseEvent): void {
  // A click that no pointer made has no count.
  if (!dropping || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function click(event: MouseEvent): void {
  if (!event.detail) return;
  drop(event);
  if (last && !dropping) cover(last);
  dropping = false;
}

/** Keep the shield on top until the tap's time is up. Before its click, it would catch that too. */
function cover(tap: Tap): void {
  if (tap !== last) return;
  if (performance.now() > tap.at + tap.reach.ms) {
    shield.remove();
    return;
  }
  tap.shielded ||= hasAppeared(tap);
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (tap.shielded && shield.parentNode !== layer) {
    shield.style.cssText = `left:${tap.x}px;top:${tap.y}px;--reach:${tap.reach.px}px`;
    layer.append(shield);
  }
  requestAnimationFrame(() => cover(tap));
}

export function guardTaps(): void {
  addEventListener("pointerdown", press, true);
  addEventListener("pointermove", move, true);
  addEventListener("pointerup", release, true);
  addEventListener("mousedown", drop, true); // It would focus a field, or open a list.
  addEventListener("click", click, true);
}
