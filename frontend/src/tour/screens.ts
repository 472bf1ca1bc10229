import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  tour: lazy(async () => (await import("./Tour")).TourScreen),
  class: lazy(async () => (await import("./Class")).ClassScreen),
  record: lazy(async () => (await import("./Record")).RecordScreen),
};
