"""The drill's texts, in the terminal's language. The JSON's keys stay as they are."""

from functools import cache

from config.bootstrap import terminal


@cache
def gettext(message: str) -> str:
    return terminal.gettext(message, "tools.drill")


def label(key: str) -> str:
    _ = gettext
    if key.startswith("kill "):
        return _("kill -9 of %(program)s") % {"program": key.removeprefix("kill ")}
    if key.startswith("hang "):
        return _("hang of %(program)s") % {"program": key.removeprefix("hang ")}
    return {
        "embedded": _("embedded"),
        "cluster": _("cluster"),
        "all": _("in all"),
        "faults": _("faults"),
        "drop request": _("request dropped"),
        "drop answer": _("answer dropped"),
        "cut socket": _("socket cut"),
        "repeat": _("request repeated"),
        "race": _("request raced"),
        "full disk": _("disk full"),
        "clock back": _("clock set back"),
        "clock forward": _("clock set forward"),
        "kills": _("faults that were kills"),
        "kills_in_flight": _("with a request under way"),
        "games": _("games played"),
        "werewolf": _("Werewolf"),
        "damned": _("Damned"),
        "tower": _("The Tower"),
        "checked": _("checked against the database"),
        "commands": _("game commands"),
        "chat": _("chat lines"),
        "requests": _("other requests"),
        "steps": _("Tower steps"),
        "timeouts": _("timeouts"),
        "records": _("match results"),
        "ratings": _("rating changes"),
        "crystals": _("crystals paid"),
        "boards": _("board entries"),
        "recovery": _("recovery"),
        "programs": _("programs"),
        "lost": _("acknowledged but lost"),
        "doubled": _("applied twice"),
        "stuck": _("stuck"),
        "mishaps": _("other mishaps"),
    }[key]
