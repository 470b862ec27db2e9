from lobby.chat.stream import Said, line
from lobby.display.fragments import render
from lobby.games import GAMES, Face, Fragment

MARKUP = "<blank 1><b>"


def test_a_fill_stays_text_and_cannot_pose_as_a_blank():
    names = (Fragment("lobby/live/names.html", (Face(1, MARKUP, "fox"),)),)
    html = render(Fragment("lobby/live/context.html", None, (names, MARKUP, "", "", "")), "en")
    assert html.count("&lt;blank 1&gt;&lt;b&gt;") == 2
    assert "<blank" not in html


def test_lines_that_share_a_rendering_keep_their_own_words():
    def shown(text):
        said = Said("werewolf", Face(1, "Ann", "fox"), "table", None, text, "")
        return render(line(said, GAMES["werewolf"], (), over=False), "en")

    assert shown("first").replace("first", "second") == shown("second") != shown("first")
