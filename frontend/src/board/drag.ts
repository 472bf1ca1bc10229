// Dragging a card from the hand to the cloth. A finger that only slips on the card has tapped it.

import { useRef } from "preact/hooks";
import type { Picking } from "./picking";

/** Under any browser's own allowance for a tap, so that no slip is left without an answer. */
const SLIP_PX = 6;
const CARRY_PX = 24;

type Pointer = PointerEvent & { currentTarget: HTMLElement };

interface Grip {
  pointer: number;
  x: number;
  y: number;
  /** The farthest that the finger has been. */
  reach: number;
}

/** Gives each playable card its handlers. */
export function useDrag(picking?: Picking) {
  const held = useRef<Grip>(undefined);
  const slipped = useRef(false);

  function letGo({ currentTarget: spot }: Pointer): void {
    held.current = undefined;
    (spot.firstElementChild as HTMLElement).style.transform = "";
  }

  function move(card: string, event: Pointer): void {
    const grip = held.current;
    if (grip?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    const before = grip.reach;
    grip.reach = Math.max(before, Math.hypot(x, y));
    if (grip.reach < CARRY_PX) return;
    if (before < CARRY_PX) picking?.carry(card);
    const flyer = event.currentTarget.firstElementChild as HTMLElement;
    flyer.style.transform = `translate(${x}px, ${y}px)`;
  }

  function release(card: string, event: Pointer): void {
    const grip = held.current;
    if (grip?.pointer !== event.pointerId) return;
    slipped.current = grip.reach >= SLIP_PX;
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const find = (selector: string) => under.find((one) => one.matches(selector)) as HTMLElement;
    if (grip.reach >= CARRY_PX) {
      if (find(".mat")) picking?.drop(card, find(".cloth .spot")?.dataset.card);
      else picking?.cancel();
    } else if (slipped.current) picking?.tapHand(card);
    letGo(event);
  }

  return (card: string) => ({
    onPointerDown(event: Pointer) {
      slipped.current = false;
      if (event.button || !picking?.playable.has(card)) return;
      held.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, reach: 0 };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: Pointer) => move(card, event),
    onPointerUp: (event: Pointer) => release(card, event),
    onPointerCancel(event: Pointer) {
      if (picking?.carried) picking.cancel();
      letGo(event);
    },
    onClick(event: MouseEvent) {
      if (!(slipped.current && event.detail)) picking?.tapHand(card);
    },
  });
}
