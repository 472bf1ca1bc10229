import { useState } from "preact/hooks";
import { useOwnGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { RulesDialog } from "../rules/RulesText";
import { Entry } from "../ui/Button";
import { Page } from "../ui/Page";
import { say } from "../words/voice";

const words = (key: string) => ({ title: say(key), about: say(`${key}.line`) });
const titled = (key: string) => ({ title: say(`${key}.title`), about: say(`${key}.line`) });

/** `#/me`: the player's results, their own game, and their data. */
export function MeScreen() {
  const game = useOwnGame().value;
  const [showRules, setShowRules] = useState(false);
  return (
    <Page title={say("home.me")}>
      <div class="panel">
        <nav class="entries" aria-label={say("home.me")}>
          <Entry icon="clock" href="#/matches" {...words("web.matches")} />
          <Entry icon="chart" href="#/portrait" {...titled("portrait")} />
          <Entry icon="cup" href="#/record" {...titled("ladder")} />
          <Entry icon="download" href="#/profile" {...titled("profile")} />
        </nav>
      </div>
      <section class="panel">
        <div>
          <h2>{say("home.game")}</h2>
          <small>{say("home.game.about")}</small>
        </div>
        <div class="entries">
          <Entry icon="book" onClick={() => setShowRules(true)} {...words("web.rules")} />
          <Entry icon="eye" href="#/find" {...titled("finder")} />
          <Entry icon="learn" href="#/class" {...titled("class")} />
        </div>
        {game && <RulesLine rules={game} />}
      </section>
      <a class="panel credits" href="assets/notices.txt">
        {say("web.credits")}
      </a>
      {showRules && game && <RulesDialog rules={game} onClose={() => setShowRules(false)} />}
    </Page>
  );
}
