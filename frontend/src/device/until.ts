import { effect } from "@preact/signals";

/** Resolves once something that depends on signals holds. */
export function until(holds: () => boolean): Promise<void> {
  let stop: () => void;
  return new Promise<void>((resolve) => {
    stop = effect(() => void (holds() && resolve()));
  }).finally(() => stop());
}
