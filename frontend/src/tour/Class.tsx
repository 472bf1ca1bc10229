import { useEffect } from "preact/hooks";
import { go, route } from "../router";
import { rulesQuery } from "../rules/choice";
import { useOwnGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { change, settings } from "../settings";
import { Page, Waiting } from "../ui/Page";
import { QrLink } from "../ui/QrLink";
import { LanguageChoice } from "../ui/SettingsDialog";
import { LANGUAGES, type Language } from "../words/languages";
import { say } from "../words/voice";

/** `#/class` makes the link for a class, and `#/class/{language}?{rules}` is that link. */
export function ClassScreen({ path: [language] }: { path: string[] }) {
  const game = useOwnGame().value;
  const isLink = Object.hasOwn(LANGUAGES, language ?? "");
  useEffect(() => {
    if (!isLink) return;
    const chosen = { language: language as Language, game: `${route.peek().query}`, seating: "" };
    change({ ...chosen, counts: true });
    go("", { replace: true });
  }, []);
  if (isLink || !game) return <Waiting />;
  return (
    <Page title={say("class.title")} back={{ href: "#/me", label: say("home.me") }}>
      <section class="panel">
        <p>{say("class.about")}</p>
        <QrLink
          path={`class/${settings.value.language}?${rulesQuery(game)}`}
          label={say("class.title")}
        />
      </section>
      <section class="panel">
        <RulesLine rules={game} />
        <LanguageChoice />
      </section>
    </Page>
  );
}
