// Adds Python, the workers and a manifest to a copy of the page. `scopa site` runs this:
//   node build.mjs SITE PYTHON_PACKAGES [SERVER]

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { icon } from "./icons.mjs";
import { takeSnapshot } from "./snapshot.mjs";

const PART_BYTES = 1_000_000;
const [folder, packages, server = null] = process.argv.slice(2);

// Node would otherwise quote the line at fault, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const read = (path) => readFileSync(join(folder, path));
const write = (path, content) => writeFileSync(join(folder, path), content);
const digest = (content, as = "hex") => createHash("sha256").update(content).digest(as);
const assets = () => readdirSync(join(folder, "assets")).map((name) => `assets/${name}`);

function asset(name, extension, content) {
  const path = `assets/${name}-${digest(content).slice(0, 8)}.${extension}`;
  write(path, content);
  return path;
}

function inParts(name, content) {
  const packed = gzipSync(content, { level: 7 });
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, at) =>
    basename(asset(name, "bin", packed.subarray(at * PART_BYTES, (at + 1) * PART_BYTES))),
  );
}

function bundle(entry, format, constants) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return buildSync({
    entryPoints: [entry],
    format,
    define: Object.fromEntries(define),
    bundle: true,
    minify: true,
    write: false,
    external: ["node:*", "ws"],
    target: ["safari16.4", "chrome112", "firefox114"],
    tsconfigRaw: {},
    logLevel: "error",
  }).outputFiles[0].contents;
}

async function addPython() {
  const { snapshot, library, files, menu, lockFile } = await takeSnapshot(packages);
  const bundles = {
    interpreter: inParts("interpreter", readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    library: inParts("library", library),
    snapshot: inParts("snapshot", snapshot),
    files: inParts("files", Buffer.concat([...files.values()])),
  };
  const index = [...files].map(([path, content]) => [path, content.length]);
  const worker = bundle("worker.ts", "esm", { PYTHON: { bundles, index, lockFile } });
  return { worker: asset("worker", "js", worker), menu: asset("menu", "json", menu) };
}

/** Return the tags with which the page installs to a home screen. */
function addManifest(page) {
  const svg = read(page.match(/rel="icon" href="(.*?)"/)[1]);
  const png = (size) => asset(`icon-${size}`, "png", icon(svg, size));
  const manifest = {
    name: "A Scopa",
    short_name: "A Scopa",
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: page.match(/name="theme-color" content="(.*?)"/)[1],
    background_color: "#fbf3e2",
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => {
        return { src: png(size), sizes: `${size}x${size}`, type: "image/png", purpose };
      }),
    ),
  };
  write("manifest.json", JSON.stringify(manifest));
  return `<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="${png(180)}">`;
}

function addNotices() {
  const licences = ["idb", "workbox-core"].map(
    (name) => `${name}\n${"=".repeat(72)}\n${readFileSync(`node_modules/${name}/LICENSE`)}`,
  );
  const { version } = JSON.parse(readFileSync("node_modules/pyodide/package.json"));
  const pyodide =
    `Pyodide ${version}, unchanged but for a shorter standard library, is under the Mozilla Public\n` +
    "License 2.0 (https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.\n" +
    "It holds CPython, under the PSF License (https://docs.python.org/3/license.html).";
  write("assets/notices.txt", [read("assets/notices.txt"), ...licences, pyodide].join("\n\n"));
}

function addServiceWorker(version) {
  const files = ["index.html", "manifest.json", ...assets()].map((url) => {
    const content = read(url);
    const named = /-\w{8}\.\w+$/.test(url);
    const integrity = url === "index.html" ? undefined : `sha256-${digest(content, "base64")}`;
    const size = url.endsWith(".bin") ? content.length : gzipSync(content).length;
    return { url, revision: named ? null : digest(content), integrity, size };
  });
  const constants = { SITE: { version, files }, "process.env.NODE_ENV": "production" };
  write("service-worker.js", bundle("service-worker.ts", "iife", constants));
}

const page = read("index.html").toString();
const python = await addPython();
const tags = addManifest(page);
addNotices();
const version = digest(JSON.stringify([page, server, assets()])).slice(0, 16);
const site = encodeURIComponent(JSON.stringify({ version, server, ...python }));
write(
  "index.html",
  page.replace("<html", `<html data-site="${site}"`).replace("</head>", `${tags}\n</head>`),
);
addServiceWorker(version);
