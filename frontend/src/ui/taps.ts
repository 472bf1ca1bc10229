// An unsteady hand taps twice. On every screen, a tap is dropped when it comes soon after another,
// at the same spot, on something that has changed since. Keys and screen readers are never held up.

const CONTROLS = "a, button, input, label, select, summary, textarea";

/** How soon and how near a tap must be to repeat the last, and how far a drumming finger strays. */
const DOUBLED = { ms: 450, px: 24 };
const DRUMMING = { ms: 700, px: 96 };

/** What is under a finger. */
interface Aim {
  control: Element | null;
  /** What it says and shows. */
  state: string;
}

interface Tap extends Aim {
  x: number;
  y: number;
  at: number;
  /** How many taps in a row have met nothing to press. */
  idle: number;
}

let last: Tap | undefined;
let repeats = false;
let dropping = false;

/** Whether the tap that is under way, or has just ended, is being dropped. */
export const tapIsDoubled = (): boolean => dropping;

function aimOf({ clientX, clientY }: PointerEvent): Aim {
  const found = document.elementFromPoint(clientX, clientY);
  // A dialog's own element is its backdrop.
  const control = found?.matches("dialog") ? found : (found?.closest(CONTROLS) ?? null);
  const state = [
    control?.textContent,
    ...["label", "pressed", "disabled"].map((name) => control?.getAttribute(`aria-${name}`)),
    control?.matches(":checked, [open] > summary"),
    control?.querySelector("input")?.checked,
  ];
  return { control, state: state.join() };
}

function changed({ control, state }: Aim): boolean {
  return control !== last?.control || state !== last.state || !!control?.matches("[data-once]");
}

const drumming = () => (last?.idle ?? 0) > 1;
let aimed: Aim = { control: null, state: "" };

function press(event: PointerEvent): void {
  const { ms, px } = drumming() ? DRUMMING : DOUBLED;
  repeats =
    !!last &&
    event.timeStamp - last.at < ms &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < px;
  aimed = aimOf(event);
  dropping = repeats && changed(aimed);
}

function release(event: PointerEvent): void {
  const aim = aimOf(event);
  const now = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  // The screen may have changed while the finger was down.
  dropping ||= repeats && changed(aim);
  if (!aim.control || aim.control.matches("[aria-disabled]")) {
    last = { ...aim, ...now, idle: repeats && last ? last.idle + 1 : 1 };
  } else if (!dropping || !last) {
    last = { ...aimed, ...now, idle: 0 };
  } else if (drumming() || aim.control.closest("dialog")) {
    // What has opened under a finger that keeps tapping waits until it stops.
    last = { ...last, ...now };
  }
}

function drop(event: MouseEvent): void {
  // A click that no pointer made has no count.
  if (!dropping || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "click") dropping = false;
}

export function guardTaps(): void {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("mousedown", drop, true); // It would focus a field, or open a list.
  addEventListener("click", drop, true);
}
