"""One real server, one built site, one Chromium, and as many visitors as a test asks for.

A test marked `both_hosts` runs against the server, and again on the site with no server.
"""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock

from scopa.site.build import build_site
from scopa.site.folder import is_site
from tests.browser import seeded
from tests.browser.sites import SiteVisitor, StaticHost
from tests.browser.visitor import BUILT_PAGE, Visitor, chromium, find_chromium
from tests.web.process import ServerProcess


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_hosts"):
        metafunc.parametrize("host", ["server", "device"])


@pytest.fixture
def host():
    return "server"


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """A site's folder: the one in SCOPA_SITE, or else one built once for all the processes."""
    if built := os.environ.get("SCOPA_SITE"):
        return Path(built)
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not is_site(folder):
            build_site(folder, "https://scopa.example.org")
    return folder


@pytest.fixture
def static_host(site):
    with closing(StaticHost(site)) as serving:
        yield serving


@pytest.fixture(scope="session")
def running_test(tmp_path_factory):
    return tmp_path_factory.mktemp("running") / "name"


@pytest.fixture(scope="session")
def server(tmp_path_factory, running_test):
    program = [sys.executable, "-P", seeded.__file__, running_test]
    folder = tmp_path_factory.mktemp("server")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCOPA_HOME", str(folder))
        process = ServerProcess(folder / "scopa.db", "--allow-host", "scopa.test", program=program)
        process.start()
    yield process
    process.__exit__()


# By module, since Playwright holds an event loop that would get in other tests' way.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("Chromium is not on PATH; install it, or name it in SCOPA_CHROMIUM")
    if not BUILT_PAGE.exists():
        pytest.fail("the page is not built: run `pip install -e .`")
    # Optimising Python's WebAssembly takes longer than it saves in a short visit.
    with chromium("--js-flags=--liftoff-only") as launched:
        yield launched


@pytest.fixture
def visit(browser, host, running_test, request):
    """Open a browser of its own. The test fails if its page throws or calls another host."""
    visitors = []
    running_test.write_text(request.node.name.replace("[server]", ""))
    usual = request.getfixturevalue("server" if host == "server" else "static_host")

    def visit(path="", *, url=usual.url, seeded_worker=True, **options):
        visitors.append((Visitor if host == "server" else SiteVisitor)(browser, url, **options))
        visitors[-1].context.add_init_script(f"({seeded.PAGE_SCRIPT})({len(visitors)})")
        if host == "device" and seeded_worker:
            visitors[-1].seed_worker()
        if host == "device" and request.node.get_closest_marker("both_hosts"):
            # As over plain HTTP. Keeping a copy of the site would double a start's time.
            visitors[-1].context.add_init_script("delete Navigator.prototype.serviceWorker")
        if path is not None:
            visitors[-1].go(path)
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
