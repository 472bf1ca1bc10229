// The module "features": each folder's `screens.ts`, and the style sheet that bears its name.

import { existsSync, readdirSync } from "node:fs";

// Style sheets that others build on come first.
const SHARED = ["styles", "cards", "art", "board"];

function source() {
  const folders = [...new Set([...SHARED, ...readdirSync("src").sort()])];
  const found = (path) => folders.map(path).filter((file) => existsSync(`src/${file}`));
  const styles = found((name) => `${name}/${name}.css`);
  const screens = found((name) => `${name}/screens.ts`);
  return [
    ...styles.map((file) => `import "./${file}";`),
    ...screens.map((file, at) => `import { screens as s${at} } from "./${file}";`),
    `export const features = [${screens.map((_, at) => `s${at}`)}];`,
  ].join("\n");
}

export const features = {
  name: "features",
  setup(build) {
    build.onResolve({ filter: /^features$/ }, ({ path }) => ({ path, namespace: "features" }));
    build.onLoad({ filter: /./, namespace: "features" }, () => ({
      contents: source(),
      resolveDir: "src",
    }));
  },
};
