import { type ComponentType, render } from "preact";
import { preloadCourts } from "./cards/Card";
import { screens } from "./extras";
import { Home } from "./home/Home";
import { Matches } from "./home/Matches";
import { Join } from "./live/Join";
import { ReplayScreen } from "./replay/ReplayScreen";
import { route } from "./router";
import { Setup } from "./setup/Setup";
import { TableScreen } from "./table/TableScreen";
import { Announcer } from "./ui/announcer";
import { loadWords } from "./words/voice";
import "./styles/index.css";

const SCREENS = new Map<string, ComponentType<{ path: string[] }>>(
  Object.entries({
    new: Setup,
    join: Join,
    t: TableScreen,
    matches: Matches,
    replay: ReplayScreen,
    ...screens,
  }),
);

function App() {
  const [first, ...path] = route.value.path;
  const Screen = SCREENS.get(first) ?? Home;
  return (
    <>
      <Screen key={location.hash} path={path} />
      <Announcer />
    </>
  );
}

loadWords().then(() => {
  render(<App />, document.body.appendChild(document.createElement("div")));
  preloadCourts();
});
