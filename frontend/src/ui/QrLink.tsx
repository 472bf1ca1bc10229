import { backend } from "../api";
import { say } from "../words/voice";
import { Problem, useLoaded } from "./requests";
import { ShareLink } from "./Share";

/** A link to one of this page's own screens, to scan or to pass on. */
export function QrLink({ path, label }: { path: string; label: string }) {
  const url = `${location.origin}${location.pathname}#/${path}`;
  const { value, problem } = useLoaded(() => backend.drawQr({ body: { url } }), [url]);
  return (
    <>
      {value && <img class="qr dense" src={value.image} alt={say("deals.qr")} />}
      <ShareLink {...{ url, label }} />
      <Problem message={problem} />
    </>
  );
}
