// A slow phone needs several frames to lay the board out again. So a tapped card first lifts, which
// takes no layout and no painting, and the move follows once that frame is on screen.

/** How far a tapped or raised card stands above its place; spots.css has the same. */
export const LIFT_PX = 10;

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 150); // A tab that has just been hidden gets no frame.
  });
}

export async function liftThen(card: HTMLElement, act: () => void): Promise<void> {
  if ("tapped" in card.dataset) return;
  card.dataset.tapped = "";
  await afterPaint();
  act();
  setTimeout(() => delete card.dataset.tapped);
}
