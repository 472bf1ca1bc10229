import { backend } from "../api";
import { go } from "../router";
import { Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { Replayer } from "./Replayer";

/** `#/replay/{table}/{match}/{seat}` */
export function ReplayScreen({ path: [table, match, seat] }: { path: string[] }) {
  const viewer = Number(seat) || 0;
  return <Replay {...{ table, viewer }} match={+match} deal={1} onClose={() => go("matches")} />;
}

interface Props {
  table: string;
  match: number;
  deal: number;
  viewer: number | null;
  onClose: () => void;
}

/** Fetches a table's finished deals, and replays them. */
export function Replay({ table, match, ...props }: Props) {
  const { value, problem } = useLoaded(() => backend.replay({ id: table, number: match }));
  return value ? <Replayer match={value} {...props} /> : <Waiting problem={problem} />;
}
