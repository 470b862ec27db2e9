"""A count: as a public chart while the game lasts, and person by person in the recap."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.games import Story
from lobby.kit.rules import Seat
from werewolf.recap.content import ActionRow, Ballot, Chart, Note, Person, Pile, Section
from werewolf.recap.people import People
from werewolf.rules import events as e
from werewolf.rules.polls import BALLOT, SHERIFFS_BALLOT

SHERIFFS_WEIGHT = SHERIFFS_BALLOT / BALLOT
SHERIFFS_MARK = f"×{SHERIFFS_WEIGHT:g}"


def title(earlier: Sequence[e.Event]) -> str:
    """The title of the count that follows these events. A count does not say which kind it is."""
    day, electing, second = 1, False, False
    for event in earlier:
        match event:
            case e.NightFell():
                day, second = event.day, False
            case e.SignupClosed() | e.Elected():
                electing, second = isinstance(event, e.SignupClosed), False
            case e.Counted(verdict):
                second = verdict == "tied"
    if electing:
        return _("Sheriff election · PK") if second else _("Sheriff election")
    text = _("Day %(day)d · PK vote") if second else _("Day %(day)d · Exile vote")
    return text % {"day": day}


def chart(story: Story) -> Chart:
    *earlier, count = story.events
    cast = People(story.faces)
    footnotes = []
    if count.sheriff in dict(count.ballots):
        text = _("%(who)s is the sheriff, whose ballot counts as %(weight)s.")
        parts = {"who": cast[count.sheriff].label, "weight": f"{SHERIFFS_WEIGHT:g}"}
        footnotes.append(Note("badge", text % parts))
    if count.void:
        footnotes.append(Note("close", _("A vote is struck out if its target dies first.")))
    return Chart(
        title=title(earlier),
        verdict=cast.tell(count)[0],
        columns=(_column_for(), pgettext("column", "Votes"), pgettext("column", "Voters")),
        piles=_piles(count, cast),
        apart=_apart(count, cast),
        footnotes=tuple(footnotes),
    )


def section(heading: str, count: e.Counted | None, cast: People) -> Section:
    """Without a count for an election that needed none."""
    columns = (
        pgettext("column", "Voter"),
        pgettext("column", "Ballot"),
        _column_for(),
        pgettext("column", "Card’s camp"),
    )
    if count is None:
        return Section("vote", heading, columns)
    piles = _piles(count, cast) + _apart(count, cast)
    actions = {b.voter.seat: _action(b, pile.target) for pile in piles for b in pile.ballots}
    in_order = tuple(actions[seat] for seat in sorted(actions))
    return Section("vote", heading, columns, (), piles, in_order, cast.tell(count))


def _column_for() -> str:
    return pgettext("column", "Voted for")


def _action(ballot: Ballot, target: Person | Note) -> ActionRow:
    if isinstance(target, Note):
        icon = "badge" if ballot.weight else target.icon
        return ActionRow(ballot.voter, icon, f"{target.text} {ballot.weight}".strip())
    verb = " ".join((pgettext("deed", "Votes"), ballot.weight)).strip()
    icon = "badge" if ballot.weight else "ballot"
    return ActionRow(ballot.voter, icon, verb, (target,), target.camp_name, target.camp)


def _piles(count: e.Counted, cast: People) -> tuple[Pile, ...]:
    voters: defaultdict[Seat, list[Seat]] = defaultdict(list)
    for voter, target in count.ballots:
        if target is not None:
            voters[target].append(voter)
    piles = (_weighed(cast[target], voters[target], count, cast) for target in sorted(voters))
    return tuple(sorted(piles, key=lambda pile: -pile.weight))


def _apart(count: e.Counted, cast: People) -> tuple[Pile, ...]:
    abstainers = [voter for voter, target in count.ballots if target is None]
    piles = (
        _weighed(Note("minus", _("Abstained")), abstainers, count, cast),
        _uncounted(Note("clock", _("Did not vote")), count.silent, cast),
        _uncounted(Note("close", _("Struck out")), count.void, cast),
    )
    return tuple(pile for pile in piles if pile.ballots)


def _weighed(target: Person | Note, voters: list[Seat], count: e.Counted, cast: People) -> Pile:
    ballots = tuple(Ballot(cast[v], SHERIFFS_MARK if v == count.sheriff else "") for v in voters)
    weight = sum(SHERIFFS_WEIGHT if ballot.weight else 1 for ballot in ballots)
    figure = f"{weight:g}"
    amount = _("1 vote") if weight == 1 else _("%(count)s votes") % {"count": figure}
    leads = target.seat in count.seats if isinstance(target, Person) else False
    return Pile(target, ballots, weight, figure, amount, leads)


def _uncounted(reason: Note, voters: Sequence[Seat], cast: People) -> Pile:
    amount = _("1 player") if len(voters) == 1 else _("%(count)d players") % {"count": len(voters)}
    return Pile(reason, tuple(Ballot(cast[voter]) for voter in voters), 0, str(len(voters)), amount)
