import httpx
import pytest
from playwright.sync_api import expect

from akari.web.server import Server
from tests.web.browser import CHROMIUM, DESKTOP, PHONE, Player, chromium
from tests.web.tools import require


@pytest.fixture(scope="package")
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
    expect.set_options(timeout=20_000)
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_player(browser, server):
    """Opens tabs, each in a fresh profile unless `beside` another. None may log an error."""
    players = []

    def open_tab(device=DESKTOP, beside=None, url=server.url, **options):
        context = beside.page.context if beside else browser.new_context(**device, **options)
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
