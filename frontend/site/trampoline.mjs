/**
 * Where it can, Python calls C through a small module that needs WebAssembly GC. A snapshot keeps
 * that choice, and crashes in a WebKit that chooses otherwise. So every start goes without it.
 *
 * @template T
 * @param {() => Promise<T>} load
 */
export async function withoutWasmTrampoline(load) {
  const { Module } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError();
      }
      return module;
    },
  });
  try {
    return await load();
  } finally {
    WebAssembly.Module = Module;
  }
}
