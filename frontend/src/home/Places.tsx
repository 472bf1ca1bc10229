import type { ComponentChildren } from "preact";
import { backend } from "../api";
import { Portrait } from "../art/Portrait";
import { CUPS, ISLAND, SLATE } from "../art/signs";
import { settings } from "../settings";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { useDueWords } from "./entries";

/** Home's four places. Every other screen is one tap from one of them. */
export function Places() {
  const tour = useLoaded(() => backend.tour()).value;
  const { name } = settings.value;
  const isUnderWay = tour?.villages.some(({ played }) => played);
  return (
    <nav class="places" aria-label={say("web.menu")}>
      <Place at="tour" about={isUnderWay && say("home.tour.at", { number: tour?.next })}>
        {ISLAND}
      </Place>
      <Place at="coach" about={useDueWords()}>
        <Portrait person={{ name: "Caccaru", bot: "champion", side: 1 }} />
      </Place>
      <Place at="together">{CUPS}</Place>
      <Place at="me">{name ? <Portrait person={{ name, bot: null, side: 0 }} /> : SLATE}</Place>
    </nav>
  );
}

function Place(props: { at: string; about?: string | false; children: ComponentChildren }) {
  const { at, about, children } = props;
  return (
    <a class="place" href={`#/${at}`}>
      {children}
      <span>
        <strong>{say(`home.${at}`)}</strong> <small>{about || say(`home.${at}.line`)}</small>
      </span>
    </a>
  );
}
