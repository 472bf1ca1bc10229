"""The screens of the tour, of typed deals, of contests and of Cirulla. `tour.py` runs them."""

from scopa import Match, bots
from tests.browser.tables import Table, position
from tests.browser.test_contests import draw, enter_next
from tests.browser.test_deals import enter, tap_in, type_position
from tests.browser.visitor import PLAYABLE, SHEET

LONG_NAMES = [
    "Ghjuvan'Battistu Castellani-Pietrantoni & Marie-Antoinette de Rocca Serra",
    *(f"{name} & Petru" for name in ("Anna", "Maria", "Lisa", "Saveriu", "Cecca", "Matteu")),
]


def touring(you):
    you.go("tour")
    you.wait(".pin")
    yield "tour"
    you.press("On to")
    yield "village"
    table = Table(you, ("human", "tour-1"), target=1)
    while (state := table.state(0))["phase"] != "over":
        if state["phase"] != "playing":
            table.go_on(0)
        elif state["view"]["moves"]:
            table.play(lambda _: table.ask("GET", "/hint", token=table.tokens[0])["move"], seat=0)
    table.show()
    you.wait(".takeaways .work")
    yield "match-end"
    you.go("class")
    you.wait(".qr")
    yield "class"


def typing(you):
    you.go("position")
    you.wait(".laid-out")
    yield "editor"
    type_position(you, "7D 2C KH", "3H 4S 2S")
    you.press("What should I play?")
    you.wait(".answer")
    you.press("The piles and the score")
    yield "editor-answer"
    you.go("enter")
    match, bot = Match.start("famiglia", seed=3), bots.create("greedy", 1)
    tap_in(you, *match.view(0).table)
    for _ in range(5):
        enter(you, move := bot.choose(match.view(match.turn)))
        match = match.play(move)
    yield "entering"
    you.go("sets")
    you.wait(".rules-line")
    yield "sets"
    you.press("Shuffle a set")
    you.press("Play deal 1")
    you.play_deal()
    you.press("To the results")
    you.wait(".qr")
    yield "set"


def organising(you):
    you.go("contests/new")
    you.page.get_by_label("The entrants").fill("\n".join(LONG_NAMES))
    you.wait(".formats")
    yield "new-contest"
    draw(you, LONG_NAMES, "Pools, then a knockout and a consolation", "In pairs")
    for _ in range(10):
        enter_next(you)
    yield "desk"
    for tab in ("Standings", "Entrants", "Show and print"):
        you.press(tab)
        yield f"desk-{tab.split()[-1].lower()}"
    you.press("Show the code")
    you.go(you.page.get_by_label("The contest's link").input_value().partition("#/")[2])
    you.press("Anna")
    you.wait(".own-place")
    yield "entrant"


def knocking(you):
    def is_knocked(view):
        return view["shown"][1] and len(view["moves"]) > len(view["hand"])

    table, view = position(you, is_knocked, base="cirulla")
    table.show()
    you.wait(PLAYABLE)
    yield "cirulla"
    cards = [move[:2] for move in view["moves"]]
    you.tap(f'.hand [data-card="{max(cards, key=cards.count)}"]')
    yield "cirulla-picking"
    table.finish_deal()
    you.wait(SHEET)
    yield "cirulla-sheet"


TOURS = (touring, typing, organising, knocking)
