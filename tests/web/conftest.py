"""A test that plays does so under `akari play`, and on a site too if it is marked `on_site`.

AKARI_TRANSPORT=site runs them all on a site instead, but for those marked `needs_server`.
"""

import datetime
import os

import httpx
import pytest
from playwright.sync_api import expect

from akari.publish.website import site
from akari.web.server import Server
from tests.web.browser import CHROMIUM, DESKTOP, PHONE, Player, chromium
from tests.web.hosting import Host
from tests.web.tools import require, require_site_tools


def pytest_configure(config):
    config.addinivalue_line("markers", "on_site: runs on a static site as well")
    config.addinivalue_line("markers", "no_engine: on a site, the engine never arrives")
    config.addinivalue_line("markers", "needs_server: is about `akari play`, so never on a site")


def pytest_generate_tests(metafunc):
    if "transport" in metafunc.fixturenames:
        marks = {mark.name for mark in metafunc.definition.iter_markers()}
        if os.environ.get("AKARI_TRANSPORT") == "site" and "needs_server" not in marks:
            metafunc.parametrize("transport", ["site"])
        elif "on_site" in marks:
            metafunc.parametrize("transport", ["server", "site"])


@pytest.fixture
def transport():
    return "server"


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """A site with a week behind it and tomorrow ahead, in a folder of its host's."""
    require_site_tools()
    start = datetime.date.today() - datetime.timedelta(7)
    path = tmp_path_factory.mktemp("host") / "games" / "akari"
    return site((), path, start=start, days=9, seed=1, base_url="https://example.org/games/akari")


@pytest.fixture(scope="session")
def site_url(published):
    with Host(published.path.parents[1]) as host:
        yield f"{host.url}games/akari/"


@pytest.fixture(scope="session")
def server():
    with Server("127.0.0.1", 0, []) as running:
        yield running


@pytest.fixture(scope="package")
def client(server):
    with httpx.Client(base_url=server.url, timeout=100, trust_env=False) as session:
        yield session


# Playwright keeps an event loop running in this thread, so it must end with this package.
@pytest.fixture(scope="package")
def browser():
    require(CHROMIUM, "chromium on PATH")
    expect.set_options(timeout=60_000)
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_player(browser, transport, request):
    """Opens tabs, each in a fresh profile unless `beside` another. None may log an error."""
    players = []

    def open_tab(device=DESKTOP, beside=None, url=None, **options):
        if url is None and transport == "site":
            url = request.getfixturevalue("site_url")
            options.setdefault("service_workers", "block")
        url = url or request.getfixturevalue("server").url
        context = beside.page.context if beside else browser.new_context(**device, **options)
        if request.node.get_closest_marker("no_engine"):
            context.add_init_script("window.Worker = class { postMessage() {} }")
        players.append(Player(context, url))
        return players[-1]

    yield open_tab
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.page.context.close()
    assert not errors


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)
