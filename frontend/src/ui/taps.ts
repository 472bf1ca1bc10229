// An unsteady hand taps twice, and an impatient one keeps tapping. So, on every screen:
//
// - A tap that repeats the last is dropped, if the last pressed something or if something new has
//   appeared under the finger since.
// - A finger that drums on nothing is given more time and room. Whatever appears under it is not
//   pressed until it stops.
//
// Taps elsewhere, keys and screen readers are never held up.

import { controlAt, hideShield, showShield } from "./shield";

/** For how long, and how far around, a tap counts as repeating the last. */
const DOUBLED = { ms: 450, px: 32 };
const DRUMMING = { ms: 700, px: 96 };
type Reach = typeof DOUBLED;

/** A second tap is meant on text and on steppers. A dialog's own element is also its backdrop. */
const REPEATABLE =
  "dialog, textarea, input:not([type=checkbox], [type=radio], [type=file]), [data-repeats]";

class Tap {
  readonly control: Element | null;
  reach = DOUBLED;
  dropped = false;
  private guarded: boolean;

  constructor(
    readonly x: number,
    readonly y: number,
    public at: number,
  ) {
    this.control = controlAt(x, y);
    this.guarded = this.control !== null && !this.control.matches(REPEATABLE);
  }

  get didNothing(): boolean {
    return this.dropped || !this.control;
  }

  follows(earlier: Tap, { ms, px }: Reach): boolean {
    return this.at < earlier.at + ms && Math.hypot(this.x - earlier.x, this.y - earlier.y) < px;
  }

  hasNewControl(): boolean {
    const now = controlAt(this.x, this.y);
    return now !== null && now !== this.control;
  }

  /** Whether a repeat of this tap is to be dropped. Once so, it stays so. */
  isGuarded(): boolean {
    this.guarded ||= (this.dropped && this.control !== null) || this.hasNewControl();
    return this.guarded;
  }

  /** Whether it may belong to a run that began before its control was there. */
  mayDrumAfter(earlier: Tap): boolean {
    if (earlier.didNothing || !this.control) return true;
    return this.control !== earlier.control && this.control.closest("dialog") !== null;
  }
}

/** The tap under the finger, and the one that later taps are set against. */
let current: Tap | undefined;
let last: Tap | undefined;

function press(event: PointerEvent): void {
  current = new Tap(event.clientX, event.clientY, event.timeStamp);
  current.dropped = !!last && current.follows(last, last.reach) && last.isGuarded();
  if (current.dropped) event.stopImmediatePropagation();
}

/** A finger that travels is dragging, even if it comes back. */
function move({ clientX, clientY }: PointerEvent): void {
  if (current && Math.hypot(clientX - current.x, clientY - current.y) > DOUBLED.px) {
    current = undefined;
  }
}

function release(): void {
  const tap = current;
  if (!tap) return;
  tap.dropped ||= !tap.control && tap.hasNewControl();
  // A plain double tap does not prolong the guard, so that trying again soon gets through.
  if (tap.dropped && last && !tap.mayDrumAfter(last)) return;
  if (tap.didNothing && last?.didNothing && tap.follows(last, DRUMMING)) tap.reach = DRUMMING;
  tap.at = performance.now();
  last = tap;
  hideShield();
  if (tap.dropped) shield(tap);
}

function swallow(event: MouseEvent): void {
  // A click that no pointer made has no count.
  if (!current?.dropped || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function click(event: MouseEvent): void {
  if (!event.detail) return;
  swallow(event);
  // Raised before the click, the shield would have caught that too.
  if (last && !current?.dropped) shield(last);
  current = undefined;
}

function shield(tap: Tap): void {
  if (tap !== last) return;
  if (performance.now() > tap.at + tap.reach.ms) {
    hideShield();
    return;
  }
  if (tap.isGuarded()) showShield(tap.x, tap.y, tap.reach.px);
  requestAnimationFrame(() => shield(tap));
}

export function guardTaps(): void {
  addEventListener("pointerdown", press, true);
  addEventListener("pointermove", (event) => event.buttons && move(event), true);
  addEventListener("pointerup", release, true);
  addEventListener("mousedown", swallow, true); // It would focus a field, or open a list.
  addEventListener("click", click, true);
}
