import { useState } from "preact/hooks";
import { change, pack, settings } from "../settings";
import { Choice, Switch } from "../ui/fields";
import { PACKS } from "../words/languages";
import { cardName, say } from "../words/voice";
import { Face } from "./Card";
import { CARDS, picture } from "./pictures";

/** The card that best tells each pack from the others. */
const COVERS = { corsican: "QD", italian: "QH", spanish: "JS", french: "QH" };
const SAMPLE = ["7D", "3C", "JH", "QS", "KD"];

/** The settings that change how cards look, round a few cards that show the result. */
export function PackChoice() {
  const [whole, setWhole] = useState(false);
  return (
    <>
      <div class="packs">
        <Choice
          label={say("pack.choose")}
          value={pack.value}
          options={PACKS.map((name) => [
            name,
            <>
              <img src={picture(name, COVERS[name])} alt="" />
              {say(`pack.${name}`)}
            </>,
          ])}
          onChange={(pack) => change({ pack })}
        />
      </div>
      <div class="sample">
        {(whole ? CARDS : SAMPLE).map((card) => (
          <span key={card} role="img" aria-label={cardName(card)}>
            <Face card={card} />
          </span>
        ))}
      </div>
      <Switch label={say("pack.every_card")} value={whole} onChange={setWhole} />
      <Switch
        label={say("pack.corners")}
        value={settings.value.corners}
        onChange={(corners) => change({ corners })}
      />
    </>
  );
}
