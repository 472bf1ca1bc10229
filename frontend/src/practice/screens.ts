import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  coach: lazy(async () => (await import("./Drills")).CoachScreen),
  retry: lazy(async () => (await import("./Drills")).RetryScreen),
  puzzle: lazy(async () => (await import("./Drills")).PuzzleScreen),
  memory: lazy(async () => (await import("./Memory")).MemoryScreen),
  mistakes: lazy(async () => (await import("./Mistakes")).MistakesScreen),
};
