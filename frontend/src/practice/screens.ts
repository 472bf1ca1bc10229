import type { Screens } from "../ui/screens";
import { CoachScreen, PuzzleScreen, RetryScreen } from "./Drills";
import { MemoryScreen } from "./Memory";
import { MistakesScreen } from "./Mistakes";

export const screens: Screens = {
  coach: CoachScreen,
  retry: RetryScreen,
  puzzle: PuzzleScreen,
  memory: MemoryScreen,
  mistakes: MistakesScreen,
};
