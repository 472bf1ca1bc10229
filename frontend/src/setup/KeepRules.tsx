import { useState } from "preact/hooks";
import { backend } from "../api";
import type { Menu } from "../api/wire";
import { Button, FileButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Text } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { ShareLink, saveFile } from "../ui/Share";
import { say } from "../words/voice";
import { check, named, type RulesChoice, rulesLink } from "./choice";

interface Props {
  menu: Menu;
  value: RulesChoice;
  onChange: (rules: RulesChoice) => void;
  onKept: () => void;
}

/** Names a family's rules, keeps them, and passes them on. */
export function KeepRules({ menu, value, onChange, onKept }: Props) {
  const { run, problem } = useAction();
  const [kept, setKept] = useState<RulesChoice>();
  const [link, setLink] = useState<string>();
  const body = named(value);

  function keep(event: Event) {
    event.preventDefault();
    run(async () => {
      await backend.keepRules({ body });
      setKept(value);
      onKept();
    });
  }
  async function download() {
    const { filename, text } = await backend.writeRuleFile({ body });
    saveFile(filename, text);
  }
  const share = async () => setLink(rulesLink(await check(body)));
  const open = async (file: File) =>
    onChange(await backend.readRuleFile({ name: file.name, body: file }));

  return (
    <>
      <form class="inline" onSubmit={keep}>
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
        <FileButton onFile={(file) => run(() => open(file))}>{say("web.rules.open")}</FileButton>
      </div>
      <Problem message={problem} />
      {link && (
        <Dialog title={say("web.rules.link")} onClose={() => setLink(undefined)}>
          <p>{say("web.rules.link.about")}</p>
          <ShareLink url={link} label={say("web.rules.link")} />
        </Dialog>
      )}
    </>
  );
}
