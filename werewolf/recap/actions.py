"""Night actions and day-time skills, as rows."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.kit.rules import Seat
from werewolf.display import wording
from werewolf.display.log import ICONS
from werewolf.recap.content import ActionRow, Note, Person
from werewolf.recap.people import People
from werewolf.rules import events as e
from werewolf.rules.card import CARDS, Camp, Stage
from werewolf.rules.cards import ACTIONS, wolf

# Players act at once, so a night is told in the order in which a judge would wake them.
# A card that is not listed comes first if it acts early, and otherwise last.
WAKING_ORDER = ["gravekeeper", "cupid", "gargoyle", "dreamSeer", "guard", "wolfBeauty", "kill"]
WAKING_ORDER += ["knife", "witch", "seer", "demonHunter"]


def columns() -> tuple[str, str, str, str]:
    return (
        pgettext("column", "Player"),
        pgettext("column", "Action"),
        pgettext("column", "Target"),
        pgettext("column", "Result"),
    )


def by_night(events: Sequence[e.Event], cast: People) -> tuple[ActionRow, ...]:
    """One night's final choices: a later pick or shield replaces an earlier one."""
    final: dict[tuple[str, Seat], ActionRow] = {}
    victim: tuple[Person, ...] = ()
    for event in events:
        match event:
            case e.Acted(seat, do, targets):
                on_victim = do in ACTIONS and ACTIONS[do].on_victim
                aimed_at = victim if on_victim else tuple(cast[target] for target in targets)
                icon = "minus" if do == "pass" else ICONS.get(do, "moon")
                turn = do if do == "kill" else cast[seat].card
                final[turn, seat] = ActionRow(cast[seat], icon, _verb(do), aimed_at)
            case e.Learned(seat, role):
                final[role, seat] = _finding(event, cast)
            case e.Linked(lovers):
                pair = tuple(cast[lover] for lover in lovers)
                linker = cast.holder("link")
                final[linker.card, 0] = ActionRow(linker, "heart", _verb("link"), pair)
            case e.KnifeLocked(target):
                victim = (cast[target],) if target else ()
                verb = pgettext("deed", "Falls on") if target else pgettext("deed", "Not used")
                final["knife", 0] = ActionRow(Note("paw", _("The knife")), "knife", verb, victim)
    order = sorted(final, key=lambda key: (_waking_place(key[0]), key[1]))
    return tuple(final[key] for key in order)


def by_day(event: e.Event, cast: People) -> ActionRow | None:
    match event:
        case e.Died(seat, wolf.EXPLODE):
            verb, result = pgettext("deed", "Explodes"), _("Dies, and the day ends")
            return ActionRow(cast[seat], "spark", verb, (), result, fatal=True)
        case e.Died():
            return death(event, pgettext("deed", "Dies"), cast)
        case e.Duelled(seat, target, won):
            result = pgettext("duel", "Wins") if won else pgettext("duel", "Loses")
            return ActionRow(
                cast[seat], "swords", pgettext("deed", "Duels"), (cast[target],), result
            )
        case e.Shot(seat, None):
            return ActionRow(cast[seat], "minus", pgettext("deed", "Holds fire"))
        case e.Shot(seat, int(target)):
            return ActionRow(cast[seat], "point", pgettext("deed", "Shoots"), (cast[target],))
        case e.BadgePassed(seat, None):
            return ActionRow(cast[seat], "badge", pgettext("deed", "Tears up the badge"))
        case e.BadgePassed(seat, int(heir)):
            return ActionRow(cast[seat], "badge", pgettext("deed", "Gives badge"), (cast[heir],))
    return None


def death(event: e.Died, verb: str, cast: People) -> ActionRow:
    return ActionRow(
        cast[event.seat], "skull", verb, (), str(wording.CAUSES[event.cause]), fatal=True
    )


def _waking_place(turn: str) -> int:
    if turn in WAKING_ORDER:
        return WAKING_ORDER.index(turn)
    ability = CARDS[turn].night
    return -1 if ability and ability.stage is Stage.EARLY else len(WAKING_ORDER)


def _finding(event: e.Learned, cast: People) -> ActionRow:
    card = CARDS[event.role]
    tone = CARDS[event.answer].camp if card.learns_cards else Camp(event.answer)
    verb = _verb(card.night.actions[0].do) if card.night else pgettext("deed", "Learns of")
    result = _("Told: %(answer)s") % {"answer": wording.answer(event.answer, card.learns_cards)}
    return ActionRow(cast[event.seat], "eye", verb, (cast[event.target],), result, tone)


def _verb(do: str) -> str:
    if do in ACTIONS and (text := ACTIONS[do].recap):
        return str(wording.lazy(text))
    return pgettext("deed", "Picks") if do == "kill" else pgettext("deed", "Passes")
