// Where the coach and the score keeper plug into the game. Whatever is absent is not shown.

import type { ComponentType } from "preact";
import type { Session } from "./api/session";
import type { TableState } from "./api/wire";
import { CoachScreen, PuzzleScreen, RetryScreen } from "./coach/Drills";
import { MemoryScreen } from "./coach/Memory";
import { PortraitScreen } from "./coach/Portrait";
import { ReviewButton, ReviewScreen } from "./coach/Review";
import { Tools } from "./coach/Tools";
import { RulingScreen } from "./keeper/Ruling";
import { KeeperScreen } from "./keeper/Scores";
import type { IconName } from "./ui/Icon";
import type { Message } from "./words/voice";
import "./coach/coach.css";
import "./coach/review.css";
import "./keeper/keeper.css";
import "./keeper/ruling.css";

/** Screens, by the first segment of `#/first/rest…`. */
export const screens: Record<string, ComponentType<{ path: string[] }>> = {
  coach: CoachScreen,
  review: ReviewScreen,
  retry: RetryScreen,
  puzzle: PuzzleScreen,
  memory: MemoryScreen,
  portrait: PortraitScreen,
  score: KeeperScreen,
  ruling: RulingScreen,
};

/** Lines of the home screen's menu. `title` and `about` are catalogue keys. */
export const homeEntries: { href: string; icon: IconName; title: string; about: string }[] = [
  { href: "#/coach", icon: "bulb", title: "coach.title", about: "coach.line" },
  { href: "#/score", icon: "pencil", title: "keeper.title", about: "keeper.line" },
  { href: "#/ruling", icon: "shield", title: "ruling.title", about: "ruling.line" },
];

/** A move to mark on the board and a sentence to show. It lapses once the game moves on. */
export interface Advice {
  move: string | null;
  words: Message;
}

export interface ToolsProps {
  session: Session;
  /** The state that is on screen. */
  state: TableState;
  /** The viewer may play now: no card is in the air, and no curtain hangs. */
  myTurn: boolean;
  advise: (advice: Advice | null) => void;
}

export interface ReviewProps {
  table: string;
  match: number;
  /** Absent for the whole match. */
  deal?: number;
  /** This device's seats. */
  seats: number[];
}

export const slots: {
  /** Round buttons beside the hand, for a seated player outside the lesson. */
  Tools?: ComponentType<ToolsProps>;
  /** A button on each score sheet, and on each past match with a finished deal. */
  Review?: ComponentType<ReviewProps>;
} = { Tools, Review: ReviewButton };
