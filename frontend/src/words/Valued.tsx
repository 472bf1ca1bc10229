import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CardValues } from "../cards/Card";
import { mountedJacks } from "./catalogue";

interface Props {
  values: Record<string, number>;
  children: ComponentChildren;
}

/** Cards are drawn and named by these values, which say which court rides the horse. */
export function Valued({ values, children }: Props) {
  useLayoutEffect(() => {
    if (values.J !== 9) return;
    mountedJacks.value++;
    return () => mountedJacks.value--;
  }, [values.J]);
  return <CardValues.Provider value={values}>{children}</CardValues.Provider>;
}
