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
    VOTED_AGAINST_ME = "voted_against_me"
    STRAY_VOTE = "stray_vote"
    OTHERS_CLEARED = "others_cleared"
    RIVAL_CLAIM = "rival_claim"
    RIVAL_DIED = "rival_died"
    RIVAL_SHOWN = "rival_shown"
    REPORTED = "reported"
    BAD_REPORT = "bad_report"
    ATTACKED = "attacked"
    VOTED_AGAINST = "voted_against"
    BACKED = "backed"
    BACKED_BY = "backed_by"
    FALSELY_CLEARED = "falsely_cleared"
    FOLLOWING = "following"
    # For them.
    CHECKED_GOOD = "checked_good"
    SAVED = "saved"
    CREDIBLE = "credible"
    CLEARED = "cleared"
    CLEARED_ME = "cleared_me"
    CHECK_FITS = "check_fits"
    VOUCHED = "vouched"
    FOUGHT = "fought"
    HOUNDED = "hounded"


# These name a third seat.
ABOUT_ANOTHER = frozenset(
    {Why.RIVAL_CLAIM, Why.RIVAL_DIED, Why.RIVAL_SHOWN, Why.REPORTED, Why.BAD_REPORT}
    | {Why.ATTACKED, Why.VOTED_AGAINST, Why.BACKED, Why.BACKED_BY, Why.FALSELY_CLEARED}
    | {Why.FOLLOWING, Why.CLEARED, Why.CHECK_FITS, Why.VOUCHED, Why.FOUGHT, Why.HOUNDED}
)
