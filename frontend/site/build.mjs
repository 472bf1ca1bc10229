// The last step of `scopa site`: adds the workers and a manifest to the page and Python.
//   node build.mjs SITE OPTIONS_AS_JSON

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, digest, writeAsset } from "./assets.mjs";
import { icon } from "./icons.mjs";

const folder = process.argv[2];
/** `netsByGame` names the nets that must come before each game is played offline. */
const { server, release, netsByGame } = JSON.parse(process.argv[3]);

const read = (path) => readFileSync(join(folder, path));
const write = (path, content) => writeFileSync(join(folder, path), content);
const assets = () => readdirSync(join(folder, "assets")).map((name) => `assets/${name}`);
const asset = (...file) => `assets/${writeAsset(folder, ...file)}`;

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
  const idb = `idb\n${"=".repeat(72)}\n${readFileSync("node_modules/idb/LICENSE")}`;
  const { version } = JSON.parse(readFileSync("node_modules/pyodide/package.json"));
  const pyodide =
    `Pyodide ${version}, unchanged but for a shorter standard library, is under the Mozilla Public\n` +
    "License 2.0 (https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.\n" +
    "It holds CPython, under the PSF License (https://docs.python.org/3/license.html).";
  write("assets/notices.txt", [read("assets/notices.txt"), idb, pyodide].join("\n\n"));
}

function addServiceWorker(version, nets) {
  const gamesOf = (name) =>
    Object.keys(netsByGame).filter((game) => netsByGame[game].includes(name));
  const files = ["index.html", "manifest.json", ...assets()].map((url) => {
    const content = read(url);
    const net = nets.find(({ asset }) => url === `assets/${asset}`);
    const large = /\.(bin|npz)$/.test(url);
    const size = large ? content.length : gzipSync(content).length;
    return { url, sha256: digest(content), size, large, games: net && gamesOf(net.name) };
  });
  write("service-worker.js", bundle("service-worker.ts", "iife", { SITE: { version, files } }));
}

const page = read("index.html").toString();
const { menu, ...python } = JSON.parse(read("python.json"));
rmSync(join(folder, "python.json"));
const worker = asset("worker", "js", bundle("worker.ts", "esm", { PYTHON: python }));
const tags = addManifest(page);
addNotices();
const version = digest(JSON.stringify([page, server, release, assets()])).slice(0, 16);
const site = { version, release, server, worker, menu: `assets/${menu}` };
write(
  "index.html",
  page
    .replace("<html", `<html data-site="${encodeURIComponent(JSON.stringify(site))}"`)
    .replace("</head>", `${tags}\n</head>`),
);
addServiceWorker(version, python.nets);
