/** Where the build put each language's catalogue, the French courts and our own pack. */
declare const ASSETS: {
  catalogues: Record<string, string>;
  courts: Record<string, string>;
  drawings: Record<string, string>;
};

declare module "*.css";
declare module "*.svg" {
  const address: string;
  export default address;
}

/** Each feature's screens, gathered by build/features.mjs. */
declare module "features" {
  export const features: import("./ui/screens").Screens[];
}
