import type { Screens } from "../ui/screens";
import { ClassScreen } from "./Class";
import { RecordScreen } from "./Record";
import { TourScreen } from "./Tour";

export const screens: Screens = { tour: TourScreen, class: ClassScreen, record: RecordScreen };
