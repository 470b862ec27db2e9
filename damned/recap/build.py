"""Puts a finished game's recap together."""

from django.utils.translation import gettext as _

from damned.display import board, wording
from damned.recap import timeline, trails
from damned.recap.content import Escape, Journey, Overview, Point, Recap, Routes, Turns
from damned.recap.deduction import Knowledge
from damned.recap.fates import Fates
from damned.recap.people import People, say, then
from damned.recap.stops import stops
from damned.recap.turning_points import turning_points
from damned.rules.board import Number
from damned.rules.cards import Role
from damned.rules.events import Moved
from damned.rules.views import View
from lobby.games import Story
from lobby.kit.rules import Seat


def recap(story: Story) -> Recap:
    view: View = story.final_view
    end, last = view.end, view.manor
    assert end is not None
    moments, cast = tuple(timeline.moments(story.events)), People(story.faces, end.roles)
    fates, picture = Fates(moments, cast, end, last), board.picture(last, end.safe)
    knowledge = Knowledge(moments, cast.holding(Role.TRAITOR), last.board, end.safe)
    moves: dict[Seat, dict[int, tuple[Number, ...]]] = {seat: {} for seat in last.seats}
    for moment in moments:
        if isinstance(moment.event, Moved):
            moves[moment.event.seat][moment.manor.round] = moment.event.route

    summary = _("The safe room was %(room)s. Escaped: %(escaped)s. Needed: %(needed)s.")
    counts = {
        "room": wording.room_name(end.safe),
        "escaped": len(end.escaped),
        "needed": end.needed,
    }
    overview = Overview(
        str(wording.ENDINGS[end.result]),
        summary % counts,
        _("Won"),
        _("Each line is one seat’s route, from the hall to where its pawn stands."),
        picture,
        trails.together(moves, picture),
        tuple(fates[seat] for seat in last.seats),
    )
    points = turning_points(moments, cast, end, last, knowledge.pinned) or (_a_quiet_game(),)
    escape = Escape(
        _("The last move"),
        tuple(fates.points()),
        _("What the victims could know"),
        then(knowledge.caption(), _("Under each room is the round that ruled it out.")),
        knowledge.deductions(),
    )
    journeys = (
        Journey(fate, trails.alone(seat, moves[seat]), stops(moments, fate))
        for seat, fate in enumerate(overview.fates, 1)
    )
    caption = _("Discs number the moves by round. The lit room was safe.")
    routes = Routes(_("The routes"), caption, picture, tuple(journeys))
    return Recap(overview, Turns(_("Turning points"), points), escape, routes)


def _a_quiet_game() -> Point:
    told = say(_("No false card, sabotage or big find: it came down to the last move."))
    return Point(_("A quiet night"), "clues/back-1", "plain", told)
