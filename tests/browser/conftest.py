"""One real server, one Chromium, and as many visitors as a test asks for."""

import sys

import pytest

from tests.browser import seeded
from tests.browser.visitor import BUILT_PAGE, Visitor, chromium, find_chromium
from tests.web.process import ServerProcess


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
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, server, running_test, request):
    """Open a browser of its own. The test fails if its page throws or calls another host."""
    visitors = []
    running_test.write_text(request.node.name)

    def visit(path="", *, url=server.url, **options):
        visitors.append(Visitor(browser, url, **options))
        visitors[-1].context.add_init_script(f"({seeded.PAGE_SCRIPT})({len(visitors)})")
        if path is not None:
            visitors[-1].go(path)
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
