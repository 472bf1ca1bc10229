import { useState } from "preact/hooks";
import { getMenu } from "../api";
import { startLesson } from "../api/tables";
import { Portrait } from "../art/Portrait";
import { Village } from "../art/Village";
import { Face } from "../cards/Card";
import { DeviceOffers, DeviceStatus } from "../device/DeviceStatus";
import { site } from "../device/site";
import { ownOpponent, useOwnGame } from "../rules/own";
import { playNow } from "../rules/play";
import { RulesDialog, rulesName } from "../rules/RulesText";
import { Entry } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { LanguageChoice, SettingsButton } from "../ui/SettingsDialog";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { CoachEntry, DailyEntry } from "./entries";
import { Resume, useResumable } from "./Resume";

export function Home() {
  const { run, problem } = useAction();
  const [showRules, setShowRules] = useState(false);
  const menu = useLoaded(getMenu).value;
  const resumable = useResumable();
  const opponent = menu && ownOpponent(menu);
  const usual = useOwnGame().value;
  return (
    <main class="home">
      <div class="view">
        <Village />
        <div class="awning" />
        <div class="sign">
          <h1>A Scopa</h1>
          <p lang="co">u ghjocu nustranu</p>
        </div>
        <SettingsButton />
      </div>
      <div class="fan" aria-hidden="true">
        <Valued values={usual?.values ?? {}}>
          {["KH", "7D", "QC"].map((card) => (
            <Face key={card} card={card} />
          ))}
        </Valued>
      </div>
      {/* The menu waits for the unfinished matches, so that Play never moves under a finger. */}
      {(resumable.tables || resumable.problem) && (
        <div class="panel carte">
          {resumable.tables?.map((table) => (
            <Resume key={table.id} table={table} />
          ))}
          <button type="button" class="button primary play" onClick={() => run(playNow)}>
            {opponent && (
              <Portrait person={{ name: opponent.character, bot: opponent.level, side: 1 }} />
            )}
            <span>
              <strong>{say("web.play")}</strong>{" "}
              <small>
                {opponent && usual
                  ? say("web.play.about", { game: rulesName(usual), name: opponent.character })
                  : "…"}
              </small>
            </span>
            <Icon name="next" />
          </button>
          <Problem message={problem ?? resumable.problem} />
          <DeviceStatus />
          <nav class="entries" aria-label={say("web.menu")}>
            <Entry icon="people" href="#/new/friends" {...withServer("web.friends")} />
            <Entry icon="cards" href="#/new" {...words("web.setup")} />
            <DailyEntry />
            <Entry
              icon="eye"
              href="#/find"
              title={say("finder.title")}
              about={say("finder.line")}
            />
            <Entry icon="learn" onClick={() => run(startLesson)} {...words("web.learn")} />
            <Entry icon="code" href="#/join" {...withServer("web.join")} />
            <Entry icon="clock" href="#/matches" {...words("web.matches")} />
            {usual && (
              <Entry icon="book" onClick={() => setShowRules(true)} {...words("web.rules")} />
            )}
            <CoachEntry />
            <Entry
              icon="pencil"
              href="#/score"
              title={say("keeper.title")}
              about={say("keeper.line")}
            />
            <Entry
              icon="shield"
              href="#/ruling"
              title={say("ruling.title")}
              about={say("ruling.line")}
            />
            <Entry
              icon="download"
              href="#/profile"
              title={say("profile.title")}
              about={say("profile.line")}
            />
          </nav>
          <LanguageChoice />
          <DeviceOffers />
          <a class="credits" href="assets/notices.txt">
            {say("web.credits")}
          </a>
        </div>
      )}
      {showRules && usual && <RulesDialog rules={usual} onClose={() => setShowRules(false)} />}
    </main>
  );
}

const words = (key: string) => ({ title: say(key), about: say(`${key}.line`) });
const withServer = (key: string) =>
  site ? { title: say(key), about: say("device.needs_server.line") } : words(key);
