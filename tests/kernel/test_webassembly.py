from tests.kernel import hosts

PLAYERS = ("ismcts:200", "expert:100", "champion:100", "hint")


def test_under_pyodide_the_bots_and_the_coach_choose_as_they_do_natively():
    here, there = hosts.native(50, *PLAYERS), hosts.webassembly(50, *PLAYERS)
    for name in PLAYERS:
        pairs = zip(here[name]["moves"], there[name]["moves"], strict=True)
        # A processor that fuses multiplying with adding rounds differently, which may tip a tie.
        assert sum(ours == theirs for ours, theirs in pairs) >= 49, name
