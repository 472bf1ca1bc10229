import { features } from "features";
import { Fragment, render } from "preact";
import { preloadPack } from "./cards/pictures";
import { DeviceWarning } from "./device/DeviceWarning";
import { NeedsServer, needsServer } from "./device/NeedsServer";
import { tooOld } from "./device/site";
import { Home } from "./home/Home";
import { startNotices } from "./notices/push";
import { route } from "./router";
import { Announcer } from "./ui/announcer";
import { guardTaps } from "./ui/taps";
import { translated, watchForTranslation } from "./words/translated";
import { loadWords } from "./words/voice";

const SCREENS = new Map(features.flatMap((screens) => Object.entries(screens)));

function App() {
  const [first, ...path] = route.value.path;
  const Screen = needsServer(route.value.path) ? NeedsServer : (SCREENS.get(first) ?? Home);
  return (
    <Fragment key={translated.value}>
      <DeviceWarning />
      <Screen key={location.hash} path={path} />
      <Announcer />
    </Fragment>
  );
}

guardTaps();
watchForTranslation();
loadWords().then(() => {
  if (tooOld) return;
  render(<App />, document.body.appendChild(document.createElement("div")));
  preloadPack();
  startNotices();
});
