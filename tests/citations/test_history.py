from support import conform

SWAP = (("101.1a ", "101.1x "), ("101.1b ", "101.1a "), ("101.1x ", "101.1b "))


def events(story):
    return [(event["edition"][:4], event["kind"], event["rule"]) for event in story["events"]]


def test_a_history_follows_the_rule_and_not_its_number(post, cr):
    post(2030)
    post(2031, ("copper", "iron"))
    folder = post(2032, *SWAP, ("copper", "tin")).parent
    _, story = cr("history", "101.1b", "--rules", folder)
    assert events(story) == [
        ("2031", "reworded", "101.1a"),
        ("2032", "renumbered", "101.1b"),
        ("2032", "reworded", "101.1b"),
    ]
    assert story["events"][0]["diff"].startswith("If two [-copper-]{+iron+} kettles")
    printed = conform("cr", "history", "101.1b", "--rules", folder, "--since", "2031-12-24").stdout
    assert "2032-03-01  renumbered 101.1a -> 101.1b, in 101. Kettles" in printed
    assert "1 renumbering and 1 rewording in 2 editions" in printed


def test_typography_is_not_a_rewording(post, cr):
    post(2030, ("\u2019", "'"), ("\u2014", " -- "), ("Ana", "_Ana_"), ("rain", "rain(TM)"))
    post(2031, ("\u2014", "?"))
    _, story = cr("history", "100.1a", "--rules", post(2032, ("Ana", "Aná"), ("rain", "rain™")).parent)
    assert (story["editions"], story["events"]) == (3, [])


def test_a_new_rule_does_not_inherit_the_past_of_one_like_it(post, cr):
    post(2030)
    newcomer = "101.1a If two copper pans share one stove, the cook picks one of them, and the rest go to the shed."
    folder = post(2031, ("101.1b", "101.1c"), ("101.1a If", f"{newcomer}\n101.1b If")).parent
    _, story = cr("history", "101.1a", "--rules", folder)
    assert (story["events"], story["lost"]) == ([], {"edition": "2030-03-01", "candidates": []})


def test_two_postings_of_one_date_need_to_agree_only_on_the_rule_followed(post, cr):
    post(2030)
    post(2030, ("copper", "iron"))
    folder = post(2031).parent
    assert cr("history", "702.1", "--rules", folder)[1]["editions"] == 2
    done = conform("cr", "history", "101.1a", "--rules", folder)
    assert done.returncode == 2
    assert "both dated 2030-03-01" in done.stderr


def test_control_characters_in_a_rule_do_not_reach_the_terminal(post):
    assert "\\x1b[2J" in conform("cr", "show", "702.1", "--rules", post(2030, ("weed is", "\x1b[2J"))).stdout
