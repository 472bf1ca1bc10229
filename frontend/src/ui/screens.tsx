import type { ComponentType } from "preact";

/** A feature's screens, by the first segment of `#/first/rest…`. The build finds each screens.ts. */
export type Screens = Record<string, ComponentType<{ path: string[] }>>;
