import { useEffect } from "preact/hooks";
import { go } from "../router";
import type { Screens } from "../ui/screens";
import { key } from "./tunnel";

/** `#/tunnel/{secret}` keeps the secret, and takes it out of the address and the history. */
function KeepSecret({ path: [secret = ""] }: { path: string[] }) {
  useEffect(() => {
    key.value = { secret };
    go("", { replace: true });
  }, []);
  return null;
}

export const screens: Screens = { tunnel: KeepSecret };
