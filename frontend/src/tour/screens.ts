import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  tour: lazy(async () => (await import("./Tour")).TourScreen),
  record: lazy(async () => (await import("./Record")).RecordScreen),
};
