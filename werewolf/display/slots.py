"""The places in the dock's row. They last a whole phase, so no button moves under a finger."""

from werewolf.rules.commands import PASS
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import Phase
from werewolf.rules.views import View

SAY = "say"  # opens the dialog for table talk
Slots = tuple[str, ...]

WITH_THE_FLOOR: dict[Phase, Slots] = {
    Phase.DAY: (SAY, "accuse", "pass"),
    Phase.LAST_WORDS: (SAY, "accuse", "pass"),
    Phase.SHOT: ("shoot", "pass"),
    Phase.BADGE: ("badge", "pass"),
}


def slots_for(view: View) -> Slots:
    """The commands that this viewer's row has a place for, on offer just now or not."""
    if view.me is None or view.viewer not in view.in_play:
        return ()
    match view.phase:
        case Phase.NIGHT:
            return _night(view, view.me)
        case Phase.SIGNUP:
            return ("run", "pass")
        case Phase.CAMPAIGN:
            return (SAY, "pass", "withdraw") if view.viewer in view.candidates else ()
        case Phase.VOTE | Phase.ELECTION:
            return ("vote", "abstain") if view.viewer in view.voted + view.unvoted else ()
    if view.floor is None:
        return (SAY, "accuse", "ready")
    return WITH_THE_FLOOR[view.phase] if view.floor == view.viewer else ()


def _night(view: View, me: Secrets) -> Slots:
    ability = me.card.night
    own: Slots = ()
    if ability and view.day in ability.nights:
        own = (*(action.do for action in ability.actions), *["pass"] * ability.may_pass)
        if PASS in view.choices and not ability.may_pass:  # nobody is left to choose
            own = ("pass",)
    return (*own, "kill") if me.knife else own
