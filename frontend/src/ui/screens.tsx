import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../words/voice";
import { Button } from "./Button";
import { Page } from "./Page";

type Screen = ComponentType<{ path: string[] }>;

/** A feature's screens, by the first segment of `#/first/rest…`. The build finds each screens.ts. */
export type Screens = Record<string, Screen>;

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<Screen>): Screen {
  const loaded = signal<Screen | null>(null);
  const fetchIt = async () => {
    loaded.value = await load().catch(() => NotFetched);
  };
  return (props) => {
    useEffect(() => void fetchIt(), []);
    return loaded.value && <loaded.value {...props} />;
  };
}

/** Only a reload helps: browsers remember a failed import, and the server may have a newer page. */
function NotFetched() {
  return (
    <Page title="A Scopa">
      <div class="panel">
        <p class="problem" role="alert">
          {say("web.unreachable")}
        </p>
        <Button kind="primary" onClick={() => location.reload()}>
          {say("page.reload")}
        </Button>
      </div>
    </Page>
  );
}
