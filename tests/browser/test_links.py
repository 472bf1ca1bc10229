"""Links, as chats and people pass them on."""

from playwright.sync_api import expect

from tests.browser.tables import HTTP, Table
from tests.browser.visitor import PLAYABLE


def test_a_link_opens_whatever_a_chat_has_made_of_it(visit):
    you = visit(None)
    table = Table(you, ("human", "novice"))
    for spelt in ("#/t/{}.", "#/t/{})", "#/t/{}»", "%23/t/{}", "%23/t/{}]."):
        you.page.goto("about:blank")
        you.page.goto(f"{you.url}/{spelt.format(table.id)}")
        you.wait(PLAYABLE)
    you.page.goto(f"{you.url}/%23/new?base=escoba&target=31).")
    expect(you.find(".advice").first).to_contain_text("Escoba")
    you.page.goto(f"{you.url}/no/such/page")
    you.wait(".play")


def test_a_chat_gets_a_title_and_a_picture(server):
    page = HTTP.get(server.url).text
    assert '<meta property="og:title" content="A Scopa">' in page
    picture = page.partition('og:image" content="')[2].partition('"')[0]
    assert HTTP.get(picture).headers["content-type"] == "image/png"
