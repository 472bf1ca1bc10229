import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../api";
import type { Menu, RulesInfo } from "../api/wire";
import { pack, settings } from "../settings";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Text } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { ShareLink, saveFile } from "../ui/Share";
import { say } from "../words/voice";
import { check, named, type RulesChoice, rulesLink, sameRules } from "./choice";
import { rulesSummary } from "./RulesText";

interface Props {
  menu: Menu;
  value: RulesChoice;
  onChange: (rules: RulesChoice) => void;
  onKept?: () => void;
  /** One more action. */
  children: ComponentChildren;
}

/** Names a family's rules, keeps them, and passes them on. */
export function KeepRules({ menu, value, onChange, onKept, children }: Props) {
  const { run, problem } = useAction();
  const [kept, setKept] = useState<RulesChoice>();
  const [link, setLink] = useState<string>();
  const [replaced, setReplaced] = useState<RulesInfo>();
  const body = named(value);

  async function keep() {
    await backend.keepRules({ body });
    setKept(value);
    onKept?.();
  }
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      // The application tidies the name, and takes capitals for the same letters.
      const wanted = await check(body);
      const folded = ({ name }: RulesChoice) => name?.toUpperCase();
      const taken = (await backend.listRules()).find(
        ({ rules }) => folded(rules) === folded(wanted),
      );
      if (taken && !sameRules({ ...taken.rules, name: wanted.name }, wanted))
        setReplaced(taken.rules);
      else await keep();
    });
  }
  async function download() {
    const { language } = settings.value;
    const { filename, text } = await backend.writeRuleFile({ body, language, pack: pack.value });
    saveFile(filename, text);
  }
  const share = async () => setLink(rulesLink(await check(body)));

  return (
    <>
      <form class="inline" onSubmit={submit}>
        <Text
          label={say("web.rules.name")}
          placeholder={say("web.rules.name.example")}
          value={value.name ?? ""}
          longest={menu.longest_name}
          onChange={(name) => onChange({ ...value, name })}
          required
        />
        <Button icon={kept === value ? "check" : undefined} submit>
          <span aria-live="polite">
            {say(kept === value ? "web.rules.kept" : "web.rules.keep")}
          </span>
        </Button>
      </form>
      <div class="actions">
        <Button icon="link" onClick={() => run(share)}>
          {say("web.rules.link")}
        </Button>
        <Button icon="download" onClick={() => run(download)}>
          {say("web.rules.download")}
        </Button>
        {children}
      </div>
      <Problem message={problem} />
      {replaced && (
        <Confirm
          title={say("rules.replace", { name: replaced.name })}
          verb={say("rules.replace.yes")}
          action={keep}
          onClose={() => setReplaced(undefined)}
        >
          {say("rules.replace.about")} {rulesSummary(replaced)}
        </Confirm>
      )}
      {link && (
        <Dialog title={say("web.rules.link")} onClose={() => setLink(undefined)}>
          <p>{say("web.rules.link.about")}</p>
          <ShareLink url={link} label={say("web.rules.link")} />
        </Dialog>
      )}
    </>
  );
}
