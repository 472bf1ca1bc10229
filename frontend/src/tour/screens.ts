import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  record: lazy(async () => (await import("./Record")).RecordScreen),
};
