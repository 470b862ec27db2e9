"""The text log: a sentence for every event but a plain step."""

from collections.abc import Iterable
from typing import Literal, assert_never

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lobby.display.plain_text import listed
from tower.display.names import Names
from tower.rules import events as e
from tower.rules.state import HERO

Tone = Literal["", "good", "bad", "grand"]
Line = tuple[Tone, str]

NAMED_FIELDS: tuple[str, ...] = ("source", "element", "stat")
CHANGES = {
    "aside": gettext_lazy("%(who)s stands aside."),
    "bared": gettext_lazy("%(who)s has lost its armour."),
    "enraged": gettext_lazy("%(who)s grows fiercer."),
    "fallen": gettext_lazy("%(who)s falls, but stirs. Strike it before it rises."),
    "home": gettext_lazy("%(who)s is back at its post, healed."),
    "homing": gettext_lazy("%(who)s turns for home."),
    "phase": gettext_lazy("%(who)s changes tactics."),
    "promoted": gettext_lazy("%(who)s takes up the challenge, as an elite."),
    "risen": gettext_lazy("%(who)s rises again."),
    "stuck": gettext_lazy("%(who)s is stuck for a turn."),
    "stunned": gettext_lazy("%(who)s is stunned."),
    "unwarded": gettext_lazy("The ward of %(who)s breaks."),
    "woke": gettext_lazy("%(who)s wakes."),
}
MISSES = {
    "dazed": gettext_lazy("%(who)s swings blindly and misses."),
    "hero_dodged": gettext_lazy("You dodge %(who)s."),
    "monster_dodged": gettext_lazy("%(who)s dodges."),
}
STAGES = {
    "cancelled": gettext_lazy("%(what)s is cancelled."),
    "landed": gettext_lazy("%(what)s goes off."),
    "marked": gettext_lazy("%(who)s prepares: %(what)s."),
}
HANDLINGS = {
    "equip": gettext_lazy("You put on %(what)s."),
    "salvage": gettext_lazy("You salvage %(what)s."),
    "unequip": gettext_lazy("You take off %(what)s."),
    "use": gettext_lazy("You use %(what)s."),
}
DRAFTS = {
    "offered": gettext_lazy("Runes are laid out before you."),
    "rerolled": gettext_lazy("Other runes are laid out."),
    "skipped": gettext_lazy("You leave the runes."),
    "taken": gettext_lazy("You take the rune %(what)s."),
}
ENDINGS = {
    "death": gettext_lazy("You have fallen."),
    "retired": gettext_lazy("You leave the Tower alive."),
    "victory": gettext_lazy("The dusk lifts. The Tower is yours."),
}


def lines(names: Names, events: Iterable[e.Event]) -> list[Line]:
    told: list[Line] = []
    for event in events:
        line = _line(names, event)
        is_echo = isinstance(event, e.Telegraphed) and told[-1:] == [line]  # one of several marks
        if line and not is_echo:
            told.append(line)
    return told


def _line(names: Names, event: e.Event) -> Line | None:
    """Most sentences need only the event's own fields, so these are filled in at the end."""
    if (found := _sentence(event)) is None:
        return None
    tone, sentence = found
    parts = {field: getattr(event, field) for field in event.__struct_fields__}
    worded = {key: names.of(parts[key]) for key in NAMED_FIELDS if key in parts}
    worded["who"] = names.of(parts.get("kind") or parts.get("thief"))
    if good := parts.get("good"):
        worded["what"] = names.good(good)
    elif gear := parts.get("gear"):
        worded |= {"what": names.gear(gear), "operation": names.of(parts.get("id"))}
    elif isinstance(event, e.Arrived):
        worded["what"] = names.place(event.place, event.floor)
    elif isinstance(event, e.Levelled):
        worded["what"] = listed(map(names.of, event.learnt))
    else:
        worded["what"] = names.of(parts.get("id") or parts.get("what"))
    return tone, sentence % (parts | worded)


def _sentence(event: e.Event) -> Line | None:
    match event:
        case e.Arrived():
            return "grand", "%(what)s"
        case e.Moved(how="step"):
            return None
        case e.Moved(how="slide"):
            return "", _("You slide across the rime.")
        case e.Moved(how="charge"):
            return "", _("A monster charges.")
        case e.Moved():
            is_hero = event.who == HERO
            return "", _("You are thrown back.") if is_hero else _("A monster is thrown back.")
        case e.Waited():
            return "", _("You wait.")
        case e.Appeared():
            return "bad", _("%(who)s appears.")
        case e.Cast():
            return "", _("You use %(what)s.")
        case e.Struck(crit=True):
            return "good", _("Critical hit! %(who)s takes %(amount)s.")
        case e.Struck(direct=True):
            return "", _("You hit %(who)s for %(amount)s.")
        case e.Struck():
            return "", _("%(source)s: %(who)s takes %(amount)s.")
        case e.Hurt():
            return "bad", _hurt(event)
        case e.Missed():
            return "", str(MISSES[event.why])
        case e.Marked():
            return "", _("%(who)s is marked: %(element)s.")
        case e.Reacted():
            return "good", _("%(what)s on %(who)s!")
        case e.Healed() if event.who == HERO:
            return "good", _("%(source)s: you regain %(amount)s health.")
        case e.Healed():
            return "", _("%(who)s regains %(amount)s health.")
        case e.Became():
            return "", str(CHANGES[event.change])
        case e.Died() if event.experience or event.gold:
            reward = _("%(who)s falls: +%(experience)s experience, +%(gold)s gold.")
            return "grand" if event.boss else "good", reward
        case e.Died():
            return "good", _("%(who)s falls.")
        case e.Telegraphed():
            return "bad" if event.stage == "marked" else "", str(STAGES[event.stage])
        case e.Triggered():
            return "", _("%(what)s takes effect.")
        case e.Got():
            return "good", _("Gained: %(what)s.")
        case e.Lost(thief=None):
            return "", _("Spent: %(what)s.")
        case e.Lost():
            return "bad", _("%(who)s steals from you: %(what)s!")
        case e.Left():
            return "", _("You have no room for this: %(what)s.")
        case e.Restored():
            return "", "%(what)s +%(amount)s"
        case e.Grew():
            return "good", _("%(source)s: %(stat)s +%(amount)s, for good.")
        case e.Levelled(learnt=()):
            return "grand", _("You reach level %(level)s.")
        case e.Levelled():
            return "grand", _("You reach level %(level)s, and learn %(what)s.")
        case e.Attuned():
            return "", _("You attune to %(element)s.")
        case e.Handled():
            return "", str(HANDLINGS[event.how])
        case e.Unlocked():
            return "", _("%(who)s opens.")
        case e.Met():
            return "", _("You approach: %(who)s.")
        case e.Checked(success=True):
            return "good", _("%(who)s is won over: %(total)s against %(difficulty)s.")
        case e.Checked():
            return "bad", _("%(who)s is unmoved: %(total)s against %(difficulty)s.")
        case e.Sealed(shut=True):
            return "grand", _("The arena shuts behind you. %(who)s is waiting.")
        case e.Sealed():
            return "", _("The arena opens, and so do the stairs.")
        case e.Drafted():
            return "", str(DRAFTS[event.how])
        case e.Forged(success=True, id="gem"):
            return "good", _("The gem is set in %(what)s.")
        case e.Forged(success=True):
            return "good", _("%(operation)s succeeds: %(what)s.")
        case e.Forged(id="gem"):
            return "bad", _("The gem is set in %(what)s, but the old one cracks.")
        case e.Forged():
            return "bad", _("%(operation)s fails. %(what)s is unharmed.")
        case e.Ended():
            return "grand", str(ENDINGS[event.ending])
        case _:
            assert_never(event)


def _hurt(event: e.Hurt) -> str:
    if event.absorbed and not event.amount:
        return _("Your shield takes a blow of %(absorbed)s.")
    if event.source == "attack" and event.kind:
        if event.absorbed:
            return _("%(who)s hits you for %(amount)s; your shield takes %(absorbed)s.")
        return _("%(who)s hits you for %(amount)s.")
    if event.absorbed:
        return _("%(source)s: you lose %(amount)s health; your shield takes %(absorbed)s.")
    return _("%(source)s: you lose %(amount)s health.")
