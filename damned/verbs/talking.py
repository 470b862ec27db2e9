"""Typed claims, key offers and notes."""

from collections.abc import Callable

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from damned.display import reminders, wording
from damned.rules.cards import Card
from damned.rules.commands import SAY, Mark
from damned.rules.talk import PROPOSED_IN, Topic
from damned.verbs.arguments import Reader, card, play, press, room, rooms, seat, seated
from lobby.kit.rules import Refused
from lobby.typed import Order, Typed


def _claims_tab(typed: Typed, tab: str) -> Order:
    if SAY not in seated(typed)[0].choices:
        raise Refused("not_now")
    return Order(button=f'#claims-dialog [value="{tab}"]')


def claim(topic: Topic, subject: Callable[[Typed], Card]) -> Reader:
    """Without a subject it opens that topic's tab."""

    def read(typed: Typed) -> Order:
        if not typed.text:
            return _claims_tab(typed, topic)
        return play({"do": "claim", "topic": topic, "subject": subject(typed)})

    return read


def propose(topic: Topic) -> Reader:
    def read(typed: Typed) -> Order:
        where = room(typed) if any(map(str.isalnum, typed.text)) else None
        return play({"do": "claim", "topic": topic, "subject": where})

    return read


def team_up(typed: Typed) -> Order:
    if not typed.text:
        return _claims_tab(typed, "propose")
    where, board = room(typed), seated(typed)[0].manor.board
    if where not in board.numbers or board[where].function not in PROPOSED_IN:
        raise Refused("bad_room")
    return play({"do": "claim", "topic": PROPOSED_IN[board[where].function], "subject": where})


def my_card(typed: Typed) -> Order:
    if typed.text:
        return claim(Topic.HOLD, card)(typed)
    if (held := seated(typed)[1].hand.card) is None:
        raise Refused("no_card")
    return play({"do": "claim", "topic": Topic.HOLD, "subject": held})


def agree(typed: Typed) -> Order:
    typed.numbers(0)
    view, me = seated(typed)
    if (asked := reminders.request_to(view, me.seat)) is None:
        raise Refused("nothing_asked")
    partner = asked.seat if asked.topic is Topic.MERGE else None
    return play({"do": "claim", "topic": asked.topic, "subject": asked.subject, "partner": partner})


def offer(do: str) -> Reader:
    def read(typed: Typed) -> Order:
        if typed.text:
            return play({"do": do, "target": seat(typed)})
        if all(choice.do != do for choice in seated(typed)[0].choices):
            raise Refused("not_now")
        return press("offer")

    return read


def note(typed: Typed) -> Order:
    """What was said of the rooms in the latest speech that said any, or in that seat's."""
    by = seat(typed) if typed.text else None
    view, me = seated(typed)
    notable = {
        number: (claim.seat, claim.round)
        for number, claim in enumerate(view.claims)
        if (claim.seat == by if by else claim.seat != me.seat)
        and (claim.suspect or claim.rules_out(view.manor.board))
    }
    if not notable:
        raise Refused("nothing_to_note")
    latest = (number for number in notable if notable[number] == notable[max(notable)])
    return play(*({"do": "copy", "claim": number} for number in latest), text=_("Noted"))


def mark(mark: Mark) -> Reader:
    def read(typed: Typed) -> Order:
        marked = sorted(set(rooms(typed)))
        text = format_lazy(
            _("Your private notes now have these rooms as “{mark}”: {rooms}."),
            mark=wording.MARKS[mark],
            rooms=", ".join(map(str, marked)),
        )
        return play(*({"do": "mark", "room": number, "mark": mark} for number in marked), text=text)

    return read
