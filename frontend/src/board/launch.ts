// A slow phone needs several frames to lay the board out again. So a tapped card sets off or rises
// first, which takes no layout, and the rest follows once that frame is on screen.

import type { Box } from "./arrange";
import { tablePlaces } from "./Cloth";
import { takeOff } from "./flights";
import type { Motions } from "./picking";
import type { Scene } from "./scene";
import { land } from "./steps";

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 150); // A tab that has just been hidden gets no frame.
  });
}

/** Marks a card whose tap is still being answered, until the frame is on screen. */
async function paintFirst(spot: HTMLElement): Promise<void> {
  spot.dataset.tapped = "";
  await afterPaint();
  setTimeout(() => delete spot.dataset.tapped);
}

export function motions(cloth: HTMLElement, box: Box, scene: Scene): Motions {
  const find = (selector: string) => cloth.closest(".board")?.querySelector<HTMLElement>(selector);
  const inHand = (card: string) => find(`.hand [data-card="${card}"]`);
  return {
    async launch({ card, taken }, then) {
      if (find("[data-tapped]")) return;
      const spot = inHand(card);
      const landed = land(scene, { card, taken, seat: scene.turn ?? 0, sweep: false });
      const place = tablePlaces(landed, box).get(card);
      const flight = spot && place && takeOff(spot, cloth, place);
      if (flight) await paintFirst(spot);
      await then();
      flight?.cancel(); // If the card is still in the hand, the move was refused.
    },
    async lift(card, then) {
      const spot = inHand(card);
      if (spot) {
        spot.classList.add("raised");
        await paintFirst(spot);
        spot.classList.remove("raised"); // The render that follows puts it back in the same frame.
      }
      then();
    },
  };
}
