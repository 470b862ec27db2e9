"""Finished matches without playing them, for tests of what is made of their results."""

from functools import cache
from itertools import count

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from damned.rules import options as damned
from damned.rules.cards import Role as DamnedRole
from lobby.games import GAMES
from lobby.kit import snapshots
from lobby.models import Match, Player, Room
from lobby.signals import match_ended
from records.models import Career
from werewolf.rules import options as werewolf
from werewolf.rules.card import CARDS as WEREWOLF_CARDS

CARDS = ("wolf", "seer", "villager", "villager")
_codes = count()


def accounts(names="Ann Bo Cy Di"):
    return [User.objects.create_user(name) for name in names.split()]


@cache
def dealt(game, cards):
    if game == "werewolf":
        setup = werewolf.Setup(roles=tuple(cards))
    else:
        setup = damned.Setup(len(cards), roles=tuple(map(DamnedRole, cards)))
    return GAMES[game].rules.start(setup, 1, 0).state


@transaction.atomic
def finish(users, ending="good", game="werewolf", cards=CARDS, at=None, announce=True):
    """By seat; None is a bot. The ending names the camp that won."""
    match = Match.objects.create(
        room=Room.objects.create(code=f"T{next(_codes)}", game=game),
        game=game,
        format=GAMES[game].rules.format,
        snapshot=snapshots.dump(dealt(game, cards)),
        bot_seed=0,
        clock_zero=0,
        ended_at=at or timezone.now(),
        ending=ending,
    )
    players = []
    for seat, (user, card) in enumerate(zip(users, cards, strict=True), 1):
        if game == "werewolf":
            camp = WEREWOLF_CARDS[card].camp.value
        else:
            camp = "traitor" if card == "traitor" else "victims"
        result = {"role": card, "camp": camp, "won": camp == ending}
        bot = None if user else seat
        players.append(Player(match=match, seat=seat, user=user, bot_number=bot, **result))
    Player.objects.bulk_create(players)
    if announce:
        match_ended.send(Match, match=match, players=players)
    return match


def career(user, game="werewolf", with_bots=False):
    return Career.objects.get(user=user, game=game, with_bots=with_bots)


def ratings(users):
    return [career(user).rating for user in users]
