import { features } from "features";
import { Fragment, render } from "preact";
import { afterPaint } from "./board/launch";
import { preloadPack } from "./cards/pictures";
import { DeviceWarning } from "./device/DeviceWarning";
import { site, tooOld } from "./device/site";
import { Home } from "./home/Home";
import { startNotices } from "./notices/push";
import { keepSettings } from "./players/settings";
import { route } from "./router";
import { keepExchanging } from "./servers/copy";
import { preferApp } from "./servers/follow";
import { Gate } from "./servers/Gate";
import { Announcer } from "./ui/announcer";
import { guardTaps } from "./ui/taps";
import { translated, watchForTranslation } from "./words/translated";
import { loadWords } from "./words/voice";

const SCREENS = new Map(features.flatMap((screens) => Object.entries(screens)));

function App() {
  const [first, ...path] = route.value.path;
  const Screen = SCREENS.get(first) ?? Home;
  return (
    <Fragment key={translated.value}>
      <DeviceWarning />
      <Gate>
        <Screen key={location.hash} path={path} />
      </Gate>
      <Announcer />
    </Fragment>
  );
}

guardTaps();
watchForTranslation();
Promise.all([loadWords(), preferApp()]).then(() => {
  if (tooOld) return;
  render(<App />, document.body.appendChild(document.createElement("div")));
  afterPaint().then(preloadPack);
  startNotices();
  keepSettings();
  if (site) keepExchanging();
});
