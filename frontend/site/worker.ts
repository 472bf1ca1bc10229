// The worker: `scopa.device` under Pyodide, with the browser's database and its other tabs.

import { expose } from "comlink";
import type { Application } from "../src/device/protocol";
import { Database } from "./database";
import { startPython } from "./interpreter";

/** `scopa.device.host.Host`. */
interface Host {
  hear(notice: string): void;
  call(useCase: string, args: string, file?: ArrayBuffer): Promise<string>;
  watch: Application["watch"];
  greet: Application["greet"];
  close: Application["close"];
}

let host: Host;

const application: Application = {
  async start(name, tell) {
    const python = await startPython((share) => tell({ type: "progress", share }));
    (python as unknown as { _api: { on_fatal: () => void } })._api.on_fatal = () =>
      tell({ type: "crashed" });
    Object.assign(self, { python, Database }); // For the console, tests and benchmarks.
    let wasFull = false;
    const onFull = (full: boolean) => {
      if (full !== wasFull) tell({ type: "storage", full });
      wasFull = full;
    };
    const database = new Database(name, onFull, () => tell({ type: "lost" }));
    const tabs = new BroadcastChannel(name);
    const { Host } = python.pyimport("scopa.device.host");
    host = Host(database, (notice: string) => tabs.postMessage(notice));
    tabs.onmessage = ({ data }) => host.hear(data);
  },
  call: (useCase, args, file) => host.call(useCase, args, file),
  watch: (line, table, push) => host.watch(line, table, (message) => void push(message)),
  greet: (line, hello) => host.greet(line, hello),
  close: (line) => host.close(line),
};

expose(application);
