import { type ComponentType, render } from "preact";
import { preloadPack } from "./cards/pictures";
import { CoachScreen, PuzzleScreen, RetryScreen } from "./coach/Drills";
import { MemoryScreen } from "./coach/Memory";
import { PortraitScreen } from "./coach/Portrait";
import { ReviewScreen } from "./coach/Review";
import { DeviceWarning } from "./device/DeviceWarning";
import { NeedsServer, needsServer } from "./device/NeedsServer";
import { tooOld } from "./device/site";
import { FinderScreen } from "./finder/Finder";
import { Home } from "./home/Home";
import { Matches } from "./home/Matches";
import { RulingScreen } from "./keeper/Ruling";
import { KeeperScreen } from "./keeper/Scores";
import { Join } from "./live/Join";
import { ProfileScreen } from "./profile/ProfileScreen";
import { startNotices } from "./profile/push";
import { DailyScreen } from "./progress/Daily";
import { MistakesScreen } from "./progress/Mistakes";
import { RecordScreen } from "./progress/Record";
import { ReplayScreen } from "./replay/ReplayScreen";
import { route } from "./router";
import { Setup } from "./setup/Setup";
import { TableScreen } from "./table/TableScreen";
import { Announcer } from "./ui/announcer";
import { guardTaps } from "./ui/taps";
import { loadWords } from "./words/voice";
import "./coach/coach.css";
import "./coach/review.css";
import "./keeper/keeper.css";
import "./keeper/ruling.css";
import "./styles/index.css";

/** Screens, by the first segment of `#/first/rest…`. */
const SCREENS = new Map<string, ComponentType<{ path: string[] }>>(
  Object.entries({
    new: Setup,
    find: FinderScreen,
    join: Join,
    t: TableScreen,
    matches: Matches,
    profile: ProfileScreen,
    replay: ReplayScreen,
    coach: CoachScreen,
    review: ReviewScreen,
    retry: RetryScreen,
    puzzle: PuzzleScreen,
    memory: MemoryScreen,
    portrait: PortraitScreen,
    daily: DailyScreen,
    record: RecordScreen,
    mistakes: MistakesScreen,
    score: KeeperScreen,
    ruling: RulingScreen,
  }),
);

function App() {
  const [first, ...path] = route.value.path;
  const Screen = needsServer(route.value.path) ? NeedsServer : (SCREENS.get(first) ?? Home);
  return (
    <>
      <Screen key={location.hash} path={path} />
      <DeviceWarning />
      <Announcer />
    </>
  );
}

guardTaps();
loadWords().then(() => {
  if (tooOld) return;
  render(<App />, document.body.appendChild(document.createElement("div")));
  preloadPack();
  startNotices();
});
