// Builds the page into the Python package. Every file under assets/ is named by its content.
// Addresses are relative, since a site may lie under any path.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { courts } from "./courts.mjs";
import { features } from "./features.mjs";
import { drawings } from "./pack/index.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STATIC = "../src/scopa/web/static";
const CATALOGUES = "../src/scopa/i18n/catalogues";
const SHIPPED = [
  "svg-cards",
  "@fontsource/young-serif",
  "@fontsource/alegreya-sans",
  "preact",
  "@preact/signals",
  "@noble/hashes",
  "comlink",
];

const files = new Map();
const read = (path) => readFileSync(path, "utf8");
const LANGUAGES = Object.keys(JSON.parse(read(join(CATALOGUES, "../languages.json"))));

function asset(name, extension, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const path = `assets/${name}-${hash}.${extension}`;
  files.set(path, content);
  return path;
}

function pictures(kind, svgs) {
  const address = ([name, svg]) => [name, asset(`${kind}-${name}`, "svg", svg)];
  return Object.fromEntries(Object.entries(svgs).map(address));
}

function catalogue(language) {
  const folder = join(CATALOGUES, language);
  const topics = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const entries = topics.sort().map((name) => JSON.parse(read(join(folder, name))));
  return JSON.stringify(Object.assign({}, ...entries));
}

/** The script that tells an old browser so, in every language. */
async function tooOld() {
  const sentence = (name) => [name, JSON.parse(catalogue(name))["device.too_old"]];
  const define = { SENTENCES: JSON.stringify(Object.fromEntries(LANGUAGES.map(sentence))) };
  const options = { define, target: "es5", format: "iife", minify: true };
  return asset("too-old", "js", (await transform(read("src/device/too-old.js"), options)).code);
}

function notices() {
  const sections = SHIPPED.map((name) => {
    const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
    return `${name} ${version}\n${"=".repeat(72)}\n${read(`node_modules/${name}/LICENSE`)}`;
  });
  const preface =
    "A Scopa's page is built with the works below. The files assets/court-*.svg are figures from\n" +
    "svg-cards, cropped, recoloured and simplified by frontend/build/courts.mjs. They remain under\n" +
    `the LGPL-2.1, and you may replace them. Their authors:\n\n${read("node_modules/svg-cards/AUTHORS")}`;
  return [preface, ...sections].join("\n\n");
}

const addresses = {
  catalogues: Object.fromEntries(
    LANGUAGES.map((name) => [name, asset(name, "json", catalogue(name))]),
  ),
  courts: pictures("court", await courts()),
  drawings: pictures("card", drawings()),
};

const { outputFiles } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: "assets",
  entryNames: "[name]-[hash]",
  bundle: true,
  format: "esm",
  minify: true,
  write: false,
  target: ["es2021", "safari15", "chrome100", "firefox100"],
  loader: { ".woff2": "file", ".svg": "file" },
  define: { ASSETS: JSON.stringify(addresses) },
  plugins: [features],
  logLevel: "warning",
});
for (const file of outputFiles) files.set(`assets/${basename(file.path)}`, file.contents);

const app = (extension) => [...files.keys()].find((path) => path.match(`/app-.*\\.${extension}$`));
const icon = asset("icon", "svg", read("src/art/icon.svg"));
// The same drawing, for iPhones and chats, which take no SVG.
const picture = asset("icon", "png", readFileSync("src/art/icon.png"));
const slots = { script: app("js"), style: app("css"), icon, picture, tooOld: await tooOld() };
files.set("assets/notices.txt", notices());

// Only a server's page uses these two, for Web Push.
const worker = await transform(read("site/notices.ts"), { loader: "ts", format: "iife" });
const icons = [
  { src: icon, sizes: "any", type: "image/svg+xml" },
  { src: picture, sizes: "512x512", type: "image/png" },
];
const manifest = { name: "A Scopa", start_url: ".", display: "standalone", icons };
files.set("notices.js", worker.code);
files.set("server.webmanifest", JSON.stringify(manifest));
files.set(
  "index.html",
  read("src/index.html").replace(/\{(\w+)\}/g, (_, slot) => slots[slot]),
);

// `scopa site` needs these wherever the package is installed.
for (const entry of readdirSync("site", { withFileTypes: true })) {
  if (entry.isFile()) files.set(`site/${entry.name}`, read(`site/${entry.name}`));
}

// The old page is swapped for the new in one step, so a running server never shows half of each.
const fresh = `${STATIC}.${process.pid}`;
for (const [path, content] of files) {
  mkdirSync(dirname(join(fresh, path)), { recursive: true });
  writeFileSync(join(fresh, path), content);
}
rmSync(STATIC, { recursive: true, force: true });
renameSync(fresh, STATIC);
