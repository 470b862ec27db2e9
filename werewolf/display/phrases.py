"""The sentences of table talk. Each has several wordings, which are used in turn."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from werewolf.rules.reasons import Why

REMARKS: dict[str, tuple[Any, ...]] = {
    "claim": (
        _("I am the %(card)s."),
        _("Time to come out: I am the %(card)s."),
        _("Listen, the %(card)s is me."),
        _("You should know that I hold the %(card)s’s card."),
    ),
    "claim villager": (
        _("I am a plain villager."),
        _("I have no power at all, just a vote."),
        _("I am only a villager, and I slept all night."),
    ),
    "report wolf": (
        _("I checked %(whom)s: a wolf."),
        _("My check says that %(whom)s is a wolf."),
        _("I looked into %(whom)s, and found a wolf."),
    ),
    "report good": (
        _("I checked %(whom)s: good."),
        _("My check clears %(whom)s."),
        _("I looked into %(whom)s, and found no wolf."),
    ),
    "grave wolf": (
        _("The grave tells me that %(whom)s was a wolf."),
        _("We were right about %(whom)s: a wolf."),
    ),
    "grave good": (
        _("The grave tells me that %(whom)s was good."),
        _("We were wrong about %(whom)s: no wolf."),
    ),
    "accuse": (
        _("I think that %(whom)s is a wolf."),
        _("I do not trust %(whom)s."),
        _("Keep an eye on %(whom)s."),
        _("My money is on %(whom)s for a wolf."),
        _("Something is off about %(whom)s."),
        _("I suspect %(whom)s."),
        _("%(whom)s looks worst to me."),
    ),
    "vouch": (
        _("I trust %(whom)s."),
        _("I will vouch for %(whom)s."),
        _("%(whom)s is on our side."),
        _("Leave %(whom)s alone."),
        _("%(whom)s seems good to me."),
    ),
    "intend": (
        _("I am voting for %(whom)s."),
        _("My vote goes to %(whom)s."),
        _("Let us exile %(whom)s today."),
        _("For me it is %(whom)s."),
        _("I want %(whom)s out."),
        _("Put me down for %(whom)s."),
        _("It has to be %(whom)s today."),
    ),
    "ask": (
        _("%(whom)s, what do you think?"),
        _("Whom do you suspect, %(whom)s?"),
        _("I would like to hear from %(whom)s."),
        _("%(whom)s, where does your vote go?"),
    ),
    "unsure": (
        _("I cannot tell yet."),
        _("I have nothing to go on so far."),
        _("Let me hear more first."),
    ),
}
REASONS: dict[Why, tuple[Any, ...]] = {
    Why.HUNCH: (
        _("It is only a feeling."),
        _("I have no proof yet."),
        _("Call it a hunch."),
    ),
    Why.CHECKED_WOLF: (
        _("My check found a wolf."),
        _("I have seen it for myself."),
    ),
    Why.CALLED_ME_WOLF: (
        _("They claimed a check, but called me a wolf."),
        _("That check on me is a lie: I am no wolf."),
    ),
    Why.MY_CARD: (
        _("They are claiming my card."),
        _("That card is mine, so they are lying."),
    ),
    Why.CHANGED_STORY: (
        _("Their story does not add up."),
        _("They have contradicted themselves."),
    ),
    Why.ATTACKED_ME: (
        _("They came after me, and I know that I am good."),
        _("They tried to get me out."),
    ),
    Why.STRAY_VOTE: (
        _("They voted for someone nobody had named."),
        _("Their ballot made no sense."),
    ),
    Why.OTHERS_CLEARED: (
        _("The others look better to me."),
        _("There are few places left for a wolf to hide."),
    ),
    Why.RIVAL_CLAIM: (
        _("They claimed the same card as %(other)s, whom I believe."),
        _("Between the two claims, I side with %(other)s."),
        _("%(other)s made the same claim, and made it better."),
    ),
    Why.RIVAL_DIED: (
        _("%(other)s made the same claim, and then died in the night."),
        _("The night took %(other)s, so that claim was the true one."),
    ),
    Why.REPORTED: (
        _("%(other)s checked them and found a wolf."),
        _("I believe the check from %(other)s."),
        _("%(other)s named them as a wolf."),
    ),
    Why.BAD_REPORT: (
        _("They called %(other)s a wolf, and I do not believe it."),
        _("Their check on %(other)s rings false."),
    ),
    Why.ATTACKED: (
        _("They went after %(other)s, whom I take for good."),
        _("They pushed against %(other)s, as a wolf would."),
        _("Why else turn on %(other)s?"),
    ),
    Why.BACKED: (
        _("They stood up for %(other)s, who looks like a wolf."),
        _("They covered for %(other)s."),
    ),
    Why.BACKED_BY: (
        _("%(other)s spoke up for them, and I trust neither."),
        _("A good word from %(other)s is a bad sign."),
    ),
    Why.FOLLOWING: (
        _("I am with %(other)s on this."),
        _("%(other)s has a point."),
        _("I will follow %(other)s, or our votes will scatter."),
    ),
    Why.CHECKED_GOOD: (
        _("My check found them good."),
        _("I have seen that they are no wolf."),
    ),
    Why.SAVED: (
        _("The wolves knifed them, and I used my antidote."),
        _("I saved them from the knife."),
    ),
    Why.CREDIBLE: (
        _("I believe their claim."),
        _("Their claim rings true."),
    ),
    Why.CLEARED: (
        _("%(other)s has cleared them."),
        _("I take the word of %(other)s for it."),
    ),
    Why.FOUGHT: (
        _("They stood against %(other)s, who looks like a wolf."),
        _("A wolf would not have gone after %(other)s."),
    ),
}
