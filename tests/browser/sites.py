"""The other host: a static site, and a visitor whose browser runs the application itself."""

import json
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from starlette.routing import compile_path

from scopa.app import load_features
from scopa.app.core.operations import OPERATIONS
from tests.browser import seeded
from tests.browser.visitor import Visitor

PATH = "/jeux/scopa"
READY = "html[data-offline=ready]"

# Keeps hold of the worker, and has it run a script before its own.
_WORKER = """(prelude) => {
    const script = text => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const calls = new Map();
    window.replies = {};
    window.Worker = class extends Worker {
        constructor(address, options) {
            const parts = [script(prelude()), new URL(address, location.href)];
            super(script(parts.map(part => `import "${part}";`).join("")), options);
            window.worker = this;
            this.addEventListener("message", ({ data }) => {
                if (calls.has(data.id)) replies[calls.get(data.id)] = data.value;
            });
        }
        postMessage(message, ...rest) {
            calls.set(message.id, message.argumentList?.[0]?.value);
            super.postMessage(message, ...rest);
        }
    };
}"""
# Each start draws other numbers, or a reloaded page would make the same table's id again.
_SEEDED = f"""() => {{
    localStorage.starts = Number(localStorage.starts ?? 0) + 1;
    return `({seeded.PAGE_SCRIPT})(${{localStorage.starts}})`;
}}"""
_WITHOUT_GC = """WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
        if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error();
        return new Module(bytes);
    },
});"""
# A match is on screen before Python has started, and until then a call throws.
_CALL = """async args => {
    const argumentList = args.map(value => ({ type: "RAW", value }));
    for (let id = Math.random(); ; id++) {
        worker.postMessage({ id: `${id}`, type: "APPLY", path: ["call"], argumentList });
        const { type, value } = await new Promise(resolve =>
            worker.addEventListener("message", ({ data }) => data.id === `${id}` && resolve(data)));
        if (type === "RAW") return value;
        if (!value.value.message.includes("undefined")) throw new Error(value.value.message);
        await new Promise(resolve => setTimeout(resolve, 50));
    }
}"""
_CALL_AT = f"""([when, args]) => {{
    const due = new Promise(resolve => setTimeout(resolve, when - Date.now()));
    window.answered = due.then(() => ({_CALL})(args));
}}"""


class StaticHost:
    """The plainest of file servers, with a site under a path. `refused` picks requests to drop."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.requests, self.dropped = [], []
        self.refused = lambda path: False
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PATH}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, self))
        self._server.handle_error = lambda *_: None  # A browser that has closed.
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        if not self.path.startswith(f"{PATH}/"):
            self.send_error(404)
        elif self._host.refused(self.path):
            self._host.dropped.append(self.path)
        else:
            self.path = self.path.removeprefix(PATH)
            self._host.requests.append(self.path)
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # Only the site's own cache may help it.
        super().end_headers()

    def log_message(self, *_):
        pass


class SiteVisitor(Visitor):
    def seed_worker(self):
        """Make the application's shuffles and bots repeat, and let `call` reach it."""
        self.context.add_init_script(f"({_WORKER})({_SEEDED})")

    def refuse_webassembly_gc(self):
        """Stand for a WebKit that cannot compile Python's trampoline."""
        self.context.add_init_script(f"({_WORKER})(() => {json.dumps(_WITHOUT_GC)})")

    def reply_to(self, act, route, use_case):
        self.page.evaluate("window.replies = {}")
        act()
        reply = self.page.wait_for_function("name => replies[name]", arg=use_case)
        return json.loads(reply.json_value())["body"]

    def start_worker(self):
        """Open a screen that needs the application, and wait for it."""
        self.go("score")
        self.wait(".names")

    def call(self, use_case, **arguments):
        """Call a use case in the page's worker."""
        answer = json.loads(self.page.evaluate(_CALL, [use_case, json.dumps(arguments)]))
        assert answer["status"] == 200, answer
        return answer["body"]

    def call_at_once(self, tabs, use_case, **arguments):
        """Make one call in several tabs at the same instant, and wait for the answers."""
        when = (time.time() + 1) * 1000
        for tab in tabs:
            tab.evaluate(_CALL_AT, [when, [use_case, json.dumps(arguments)]])
        for tab in tabs:
            tab.evaluate("answered")

    def ask(self, method, path, body=None, token=None):
        """Call the use case that a route would."""
        load_features()
        for each in OPERATIONS.values():
            found = compile_path(each.path)[0].match(f"/api/{path}")
            if found and each.method == method:
                return self.call(each.name, **found.groupdict(), body=body, token=token)
        raise LookupError(path)
