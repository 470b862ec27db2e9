from lobby.kit.rules import Seat
from werewolf.rules.card import EXILE, Ability, Action, Card, CauseTexts, Intent, KnifeRank, Side
from werewolf.rules.cards.hunter import SHOT
from werewolf.rules.commands import Command, at_each
from werewolf.rules.effects import Bond, remember_target
from werewolf.rules.state import LAST_TARGET, State
from werewolf.rules.texts import _, pgettext

CHARMED = "charm"
CHARM = Action(
    "charm",
    (Intent.HARM,),
    words="魅惑",
    help=_("charm a player"),
    label=_("Charm"),
    prompt=_("Tap a player to charm. You also pick the victim with your pack."),
    log=_("%(who)s charms %(whom)s."),
    recap=pgettext("deed", "Charms"),
    mark=("spark", pgettext("secret deed", "Charmed")),
    icon="heart",
    lasts=True,
)


def choices(state: State, seat: Seat) -> list[Command]:
    return at_each("charm", state.others(seat))


def bonds(state: State, seat: Seat) -> list[Bond]:
    charmed = state[seat].last_hit
    return [Bond(seat, charmed, CHARMED, after=(EXILE, SHOT))] if charmed else []


CARD = Card(
    "wolfBeauty",
    Side.WOLF,
    name=_("Wolf beauty"),
    rules=_(
        "Hunts with the pack, and charms one player each night. If she is exiled or shot by the "
        "hunter, that player dies with her. She cannot explode or be knifed."
    ),
    notes=(
        _(
            "The charm holds until she chooses again, and its victim is not told. They die with "
            "no shot and no idiot’s reprieve."
        ),
        _("Poison, a hunt, a duel or heartbreak kills her alone."),
    ),
    night=Ability((CHARM,), choices, use=lambda turn, act: remember_target(turn, act.seat, act)),
    knife=KnifeRank.PACK,
    causes={
        CHARMED: CauseTexts(
            _("%(who)s was charmed, and follows the beauty."), _("Followed the beauty")
        )
    },
    memory={LAST_TARGET: _("Under your charm")},
    cannot_be_knifed=True,
    bonds=bonds,
)
