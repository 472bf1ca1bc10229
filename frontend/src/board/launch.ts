// A slow phone needs several frames to lay the board out again. So a played card sets off first,
// which takes no layout and no painting, and the move follows once that frame is on screen.

import type { Box } from "./arrange";
import { tablePlaces } from "./Cloth";
import { takeOff } from "./flights";
import type { Launcher } from "./picking";
import { parseMove, type Scene } from "./scene";
import { land } from "./steps";

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 150); // A tab that has just been hidden gets no frame.
  });
}

export function launcher(cloth: HTMLElement, box: Box, scene: Scene): Launcher {
  return async (move, play) => {
    const board = cloth.closest(".board") as HTMLElement;
    if (board.querySelector("[data-tapped]")) return;
    const played = { ...parseMove(move), seat: scene.turn ?? 0, sweep: false };
    const spot = board.querySelector<HTMLElement>(`.hand [data-card="${played.card}"]`);
    const place = tablePlaces(land(scene, played), box).get(played.card);
    const flight = spot && place && takeOff(spot, cloth, place);
    if (flight) {
      spot.dataset.tapped = "";
      await afterPaint();
      setTimeout(() => delete spot.dataset.tapped);
    }
    await play();
    flight?.cancel(); // If the card is still in the hand, the move was refused.
  };
}
