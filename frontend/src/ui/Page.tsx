import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Message, say } from "../words/voice";
import { Button } from "./Button";
import { Problem } from "./requests";
import { SettingsButton } from "./SettingsDialog";

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Buttons that stay in view at the bottom. */
  footer?: ComponentChildren;
  wide?: boolean;
  /** Where the arrow leads, if not home. */
  back?: { href: string; label: string };
}

/** A scrolling screen under the awning. Put `.panel`s in it. */
export function Page({ title, children, footer, wide, back }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useTitle(title);
  return (
    <main class={`page${wide ? " wide" : ""}`}>
      <div class="awning" />
      <div class="page-head">
        <Button href="#/" icon="back" label={say("web.home")} {...back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <SettingsButton />
      </div>
      <div class="page-body">{children}</div>
      {footer && <div class="page-foot">{footer}</div>}
    </main>
  );
}

/** Stands in for a screen that is still loading, or that cannot be had. */
export function Waiting({ problem }: { problem?: Message }) {
  if (!problem) return <main class="page" aria-busy="true" />;
  return (
    <Page title={say("web.trouble")}>
      <div class="panel">
        <Problem message={problem} />
        <Button kind="primary" href="#/" icon="home">
          {say("web.home")}
        </Button>
      </div>
    </Page>
  );
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · A Scopa` : "A Scopa";
  }, [title]);
}
