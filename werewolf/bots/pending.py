"""What every bot does alike: find the choice that the table is waiting for."""

from lobby.kit.rules import Seat
from werewolf.rules.cards import SKILLS
from werewolf.rules.commands import TALK, Command
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import Phase
from werewolf.rules.views import View

OPTIONAL = TALK | SKILLS | {"withdraw"}


def owed(view: View) -> list[Command]:
    """The choices of the first thing that this seat owes. A bot never changes a choice."""
    me = view.me
    if me is None or me.ballot is not None:
        return []
    due = [choice for choice in view.choices if choice.do not in OPTIONAL]
    ability = [choice for choice in due if choice.do != "kill"]
    if ability and me.act is None:
        return ability
    has_picked = me.knife is not None and view.viewer in dict(me.knife.picks)
    return [] if has_picked else [choice for choice in due if choice.do == "kill"]


def waits_for_the_knife(view: View, me: Secrets) -> bool:
    """A witch with her antidote does. None may come, so without a clock she waits only a while."""
    hopeful = view.phase is Phase.NIGHT and me.awaits_victim
    return hopeful and (view.timed or (view.options.live and view.last_count is None))


def follow_the_knife(view: View, people: frozenset[Seat]) -> Command | None:
    """The pick to fall in with: a person's if there is one, else the lowest seat's."""
    knife = view.me.knife if view.me else None
    if knife is None or knife.closed or not knife.picks:
        return None
    _, target = min(knife.picks, key=lambda pick: (pick[0] not in people, pick[0]))
    return None if (view.viewer, target) in knife.picks else Command("kill", target)
