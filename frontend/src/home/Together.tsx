import { ServerEntry } from "../servers/ServerEntry";
import { Entry } from "../ui/Button";
import { Page } from "../ui/Page";
import { say } from "../words/voice";

const words = (key: string) => ({ title: say(key), about: say(`${key}.line`) });
const titled = (key: string) => ({ title: say(`${key}.title`), about: say(`${key}.line`) });
/** `#/together`: all that takes other people, on their phones or around real cards. */
export function TogetherScreen() {
  return (
    <Page title={say("home.together")}>
      <section class="panel">
        <h2>{say("home.on_phones")}</h2>
        <div class="entries">
          <Entry icon="people" href="#/new/friends" {...words("web.friends")} />
          <Entry icon="code" href="#/join" {...words("web.join")} />
          <ServerEntry />
        </div>
      </section>
      <section class="panel">
        <h2>{say("home.real_cards")}</h2>
        <div class="entries">
          <Entry icon="pencil" href="#/score" {...titled("keeper")} />
          <Entry icon="shield" href="#/ruling" {...titled("ruling")} />
          <Entry icon="cup" href="#/contests" {...titled("contests")} />
        </div>
      </section>
    </Page>
  );
}
