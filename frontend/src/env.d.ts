/** Where the build put each language's catalogue and each court card's figure. */
declare const ASSETS: {
  catalogues: Record<string, string>;
  courts: Record<string, string>;
};

declare module "*.css";
declare module "*.svg" {
  const address: string;
  export default address;
}
