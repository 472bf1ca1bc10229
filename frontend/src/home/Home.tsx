import { getMenu } from "../api";
import type { RulesInfo } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { Village } from "../art/Village";
import { Face } from "../cards/Card";
import { DeviceOffers, DeviceStatus } from "../device/DeviceStatus";
import { ownOpponent, ownSeating, useOwnGame } from "../rules/own";
import { playNow } from "../rules/play";
import { rulesName } from "../rules/RulesText";
import { LessonEntry } from "../tour/lesson";
import { Icon } from "../ui/Icon";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { SettingsButton } from "../ui/SettingsDialog";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { DailyEntry } from "./entries";
import { LanguageButton } from "./LanguageButton";
import { Places } from "./Places";
import { Resume, useResumable } from "./Resume";

export function Home() {
  const { tables, isNew, problem } = useResumable();
  const game = useOwnGame().value;
  return (
    <main class="home">
      <div class="view">
        <Village />
        <div class="awning" />
        <div class="sign">
          <h1>A Scopa</h1>
          <p lang="co">u ghjocu nustranu</p>
        </div>
        <LanguageButton />
        <SettingsButton />
      </div>
      <div class="fan" aria-hidden="true">
        <Valued values={game?.values ?? {}}>
          {["KH", "7D", "QC"].map((card) => (
            <Face key={card} card={card} />
          ))}
        </Valued>
      </div>
      {/* The menu waits for the unfinished matches, so that Play never moves under a finger. */}
      {(tables || problem) && (
        <div class="panel carte">
          {tables?.map((table) => (
            <Resume key={table.id} table={table} among={tables} />
          ))}
          <Play game={game} />
          <Problem message={problem} />
          <div class="today">
            {isNew && <LessonEntry />}
            <DailyEntry />
          </div>
          <Places />
          <DeviceStatus />
          <DeviceOffers />
        </div>
      )}
    </main>
  );
}

/** Deals the player's game against their opponent, beside the way to choose others. */
function Play({ game }: { game?: RulesInfo }) {
  const { run, problem } = useAction();
  const menu = useLoaded(getMenu).value;
  const opponent = menu && ownOpponent(menu);
  const seating = menu && game && ownSeating(game, menu);
  const kind = seating?.teams ? "teams" : seating?.players === 2 ? "two" : "many";
  return (
    <>
      <div class="play-row">
        <button type="button" class="button primary play" onClick={() => run(playNow)}>
          {opponent && (
            <Portrait person={{ name: opponent.character, bot: opponent.level, side: 1 }} />
          )}
          <span>
            <strong>{say("web.play")}</strong>{" "}
            <small>
              {opponent && game
                ? say(`home.play.${kind}`, {
                    game: rulesName(game),
                    name: opponent.character,
                    ...seating,
                  })
                : "…"}
            </small>
          </span>
        </button>
        <a class="button plain choose" href="#/new">
          <Icon name="cards" />
          {say("web.setup")}
        </a>
      </div>
      <Problem message={problem} />
    </>
  );
}
