"""Night actions and day-time skills, as rows."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.kit.rules import Seat
from werewolf.display import roles, wording
from werewolf.display.log import ICONS
from werewolf.recap.cast import Cast
from werewolf.recap.content import Deed, Note, Person
from werewolf.rules import events as e
from werewolf.rules.cards import Camp, Cause, Role, camp_of

# Players act at once, so a night is told in the order in which a judge would wake them.
WAKING_ORDER = (
    Role.GRAVEKEEPER,
    "link",
    Role.GARGOYLE,
    "dream",
    "guard",
    "charm",
    "kill",
    "knife",
    Role.WITCH,
    Role.SEER,
    Role.DEMON_HUNTER,
)


def columns() -> tuple[str, str, str, str]:
    return (
        pgettext("column", "Player"),
        pgettext("column", "Action"),
        pgettext("column", "Target"),
        pgettext("column", "Result"),
    )


def by_night(events: Sequence[e.Event], cast: Cast) -> tuple[Deed, ...]:
    """One night's final choices: a later pick or shield replaces an earlier one."""
    final: dict[tuple[str, Seat], Deed] = {}
    victim: tuple[Person, ...] = ()
    for event in events:
        match event:
            case e.Acted(seat, do, targets):
                aimed_at = victim if do == "save" else tuple(cast[target] for target in targets)
                icon = "minus" if do == "pass" else ICONS.get(do, "moon")
                turn = do if do in WAKING_ORDER else cast[seat].card
                final[turn, seat] = Deed(cast[seat], icon, _verbs()[do], aimed_at)
            case e.Learned(seat, role):
                final[role, seat] = _finding(event, cast)
            case e.Linked(lovers):
                pair = tuple(cast[lover] for lover in lovers)
                final["link", 0] = Deed(cast.holder(Role.CUPID), "heart", _verbs()["link"], pair)
            case e.KnifeLocked(target):
                victim = (cast[target],) if target else ()
                verb = pgettext("deed", "Falls on") if target else pgettext("deed", "Not used")
                final["knife", 0] = Deed(Note("paw", _("The knife")), "knife", verb, victim)
    order = sorted(final, key=lambda key: (WAKING_ORDER.index(key[0]), key[1]))
    return tuple(final[key] for key in order)


def by_day(event: e.Event, cast: Cast) -> Deed | None:
    match event:
        case e.Died(seat, Cause.EXPLODE):
            verb, result = pgettext("deed", "Explodes"), _("Dies, and the day ends")
            return Deed(cast[seat], "spark", verb, (), result, fatal=True)
        case e.Died():
            return death(event, pgettext("deed", "Dies"), cast)
        case e.Duelled(seat, target, won):
            result = pgettext("duel", "Wins") if won else pgettext("duel", "Loses")
            return Deed(cast[seat], "swords", pgettext("deed", "Duels"), (cast[target],), result)
        case e.Shot(seat, None):
            return Deed(cast[seat], "minus", pgettext("deed", "Holds fire"))
        case e.Shot(seat, int(target)):
            return Deed(cast[seat], "point", pgettext("deed", "Shoots"), (cast[target],))
        case e.BadgePassed(seat, None):
            return Deed(cast[seat], "badge", pgettext("deed", "Tears up the badge"))
        case e.BadgePassed(seat, int(heir)):
            return Deed(cast[seat], "badge", pgettext("deed", "Gives badge"), (cast[heir],))
    return None


def death(event: e.Died, verb: str, cast: Cast) -> Deed:
    return Deed(cast[event.seat], "skull", verb, (), str(wording.CAUSES[event.cause]), fatal=True)


def _finding(event: e.Learned, cast: Cast) -> Deed:
    if event.role is Role.GARGOYLE:
        answer, tone = roles.NAMES[event.answer], camp_of(Role(event.answer))
    else:
        answer, tone = wording.ANSWERS[event.answer], Camp(event.answer)
    verb = _verbs()["learn" if event.role is Role.GRAVEKEEPER else "check"]
    result = _("Told: %(answer)s") % {"answer": answer}
    return Deed(cast[event.seat], "eye", verb, (cast[event.target],), result, tone)


def _verbs() -> dict[str, str]:
    return {
        "kill": pgettext("deed", "Picks"),
        "guard": pgettext("deed", "Guards"),
        "save": pgettext("deed", "Saves"),
        "poison": pgettext("deed", "Poisons"),
        "charm": pgettext("deed", "Charms"),
        "hunt": pgettext("deed", "Hunts"),
        "dream": pgettext("deed", "Puts to sleep"),
        "link": pgettext("deed", "Links"),
        "check": pgettext("deed", "Checks"),
        "learn": pgettext("deed", "Learns of"),
        "pass": pgettext("deed", "Passes"),
    }
