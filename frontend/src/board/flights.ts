// Cards fly by themselves. After each render, a `[data-card]` that has moved glides from where it
// was; a new one comes from the `[data-anchor]` that its `data-from` names; and one that has gone
// leaves for the anchor that its `data-to` named.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paced, reducedMotion } from "../settings";
import { CARD_RATIO, type Place } from "./arrange";

const FLIGHT_MS = 380;
const DEAL_STAGGER_MS = 55;
const easing = "cubic-bezier(0.25, 0.8, 0.3, 1)";

interface Seen {
  element: HTMLElement;
  rect: DOMRect;
}
type Spots = Map<string, Seen>;

/** Flights that began in the hand, for the card on the cloth to carry on. */
const takeOffs = new WeakMap<HTMLElement, { from: DOMRect; flight: Animation }>();

const flightMs = () => (reducedMotion.peek() ? 0 : paced(FLIGHT_MS));

/** Send a card of the hand towards its place on the cloth, before the board is drawn again. */
export function takeOff(spot: HTMLElement, cloth: HTMLElement, { left, top, width }: Place) {
  const duration = flightMs();
  if (!duration) return;
  const flyer = spot.firstElementChild as HTMLElement;
  const [rect, from, origin] = [spot, flyer, cloth].map((one) => one.getBoundingClientRect());
  const to = new DOMRect(origin.left + left, origin.top + top, width, width * CARD_RATIO);
  const frames = [from, to].map((end) => ({ transform: offset(rect, end) }));
  const flight = flyer.animate(frames, { duration, easing, fill: "forwards" });
  takeOffs.set(spot, { from, flight });
  flight.oncancel = () => takeOffs.delete(spot);
  return flight;
}

export function useFlights(root: RefObject<HTMLElement | null>): void {
  const before = useRef<Spots>(new Map());
  useLayoutEffect(() => {
    const board = root.current;
    const duration = flightMs();
    const now: Spots = new Map();
    if (board && duration) {
      for (const element of board.querySelectorAll<HTMLElement>("[data-card]")) {
        now.set(element.dataset.card as string, { element, rect: element.getBoundingClientRect() });
      }
      fly(board, before.current, now, duration);
    }
    before.current = now;
  });
}

function fly(board: HTMLElement, before: Spots, now: Spots, duration: number): void {
  const anchor = (name?: string) =>
    board.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();
  let dealt = 0;
  for (const [card, { element, rect }] of now) {
    const seen = before.get(card);
    const begun = seen && seen.element !== element ? takeOffs.get(seen.element) : undefined;
    const known = begun?.from ?? seen?.rect;
    const from = known ?? anchor(element.dataset.from);
    if (!from || !rect.width || same(from, rect)) continue;
    const delay = !known && element.dataset.from === "stock" ? paced(DEAL_STAGGER_MS) * dealt++ : 0;
    const start = { transform: offset(rect, from), opacity: known ? 1 : 0 };
    const frames = [start, { opacity: 1, offset: 0.2 }, { transform: "none", opacity: 1 }];
    const flyer = element.firstElementChild as HTMLElement;
    const flight = flyer.animate(frames, { duration, delay, easing, fill: "backwards" });
    if (begun?.flight.startTime) flight.startTime = begun.flight.startTime;
  }
  for (const [card, { element, rect }] of before) {
    const to = now.has(card) ? undefined : anchor(element.dataset.to);
    const face = element.querySelector(".face");
    if (!to || !face) continue;
    const ghost = document.createElement("div");
    ghost.className = "ghost";
    ghost.style.cssText = `left:${rect.left}px;top:${rect.top}px;--card:${rect.width}px`;
    ghost.append(face.cloneNode(true));
    board.append(ghost);
    const frames = [
      { opacity: 1, offset: 0.85 },
      { transform: offset(rect, to), opacity: 0 },
    ];
    const flight = ghost.animate(frames, { duration: duration * 1.2, easing: "ease-in-out" });
    flight.onfinish = flight.oncancel = () => ghost.remove();
  }
}

function same(a: DOMRect, b: DOMRect): boolean {
  return Math.abs(a.left - b.left) + Math.abs(a.top - b.top) + Math.abs(a.width - b.width) < 1;
}

/** The transform that makes a card at `rect` appear at `other`. */
function offset(rect: DOMRect, other: DOMRect): string {
  const x = other.left + other.width / 2 - rect.left - rect.width / 2;
  const y = other.top + other.height / 2 - rect.top - rect.height / 2;
  return `translate(${x}px, ${y}px) scale(${other.width / rect.width})`;
}
