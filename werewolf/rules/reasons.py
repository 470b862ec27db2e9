"""The reasons that a player can give for a view of somebody."""

from enum import StrEnum


class Why(StrEnum):
    HUNCH = "hunch"
    # Against them.
    CHECKED_WOLF = "checked_wolf"
    CALLED_ME_WOLF = "called_me_wolf"
    MY_CARD = "my_card"
    CHANGED_STORY = "changed_story"
    ATTACKED_ME = "attacked_me"
    STRAY_VOTE = "stray_vote"
    OTHERS_CLEARED = "others_cleared"
    RIVAL_CLAIM = "rival_claim"
    RIVAL_DIED = "rival_died"
    REPORTED = "reported"
    BAD_REPORT = "bad_report"
    ATTACKED = "attacked"
    BACKED = "backed"
    BACKED_BY = "backed_by"
    FOLLOWING = "following"
    # For them.
    CHECKED_GOOD = "checked_good"
    SAVED = "saved"
    CREDIBLE = "credible"
    CLEARED = "cleared"
    FOUGHT = "fought"


# These name a third seat.
ABOUT_ANOTHER = frozenset(
    {Why.RIVAL_CLAIM, Why.REPORTED, Why.BAD_REPORT, Why.ATTACKED, Why.BACKED, Why.BACKED_BY}
    | {Why.RIVAL_DIED, Why.FOLLOWING, Why.CLEARED, Why.FOUGHT}
)
