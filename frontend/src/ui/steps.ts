// Taps on a button that steps through something all count, but for a bounce of the finger.

/** Nobody means two taps this close together, unless a third shows that the whole run is meant. */
const BOUNCE_MS = 170;

let run = { button: null as EventTarget | null, at: 0, length: 0 };

export function countStep(event: MouseEvent, step: () => void): void {
  const { currentTarget: button, timeStamp: at, detail: byPointer } = event;
  if (byPointer) {
    const quick = button === run.button && at - run.at < BOUNCE_MS;
    run = { button, at, length: quick ? run.length + 1 : 1 };
    if (run.length === 2) return;
    // The second is made up for once this one has been drawn.
    if (run.length === 3) setTimeout(() => (button as HTMLElement).click());
  }
  step();
}
