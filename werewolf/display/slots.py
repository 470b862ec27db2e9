"""The places in the dock's row. They last a whole phase, so no button moves under a finger."""

from werewolf.rules.cards import Role
from werewolf.rules.commands import PASS
from werewolf.rules.state import Phase
from werewolf.rules.views import Secrets, View

SAY = "say"  # opens the dialog for table talk
Slots = tuple[str, ...]

ABILITIES: dict[Role, Slots] = {
    Role.SEER: ("check",),
    Role.GARGOYLE: ("check",),
    Role.WITCH: ("save", "poison", "pass"),
    Role.GUARD: ("guard",),
    Role.CUPID: ("link",),
    Role.WOLF_BEAUTY: ("charm",),
    Role.DEMON_HUNTER: ("hunt", "pass"),
    Role.DREAM_SEER: ("dream",),
}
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
    has_ability = me.act is not None or any(choice.do != "kill" for choice in view.choices)
    own = ABILITIES.get(me.role, ()) if has_ability else ()
    if me.role is Role.GARGOYLE and PASS in view.choices:  # nobody is left to check
        own = ("pass",)
    return (*own, "kill") if me.knife else own
