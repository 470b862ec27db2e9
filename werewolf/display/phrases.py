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
    "claim counter": (
        _("No, I am the real %(card)s."),
        _("That is a lie: the %(card)s is me."),
        _("Do not believe it. I am the %(card)s."),
    ),
    "claim villager": (
        _("I am a plain villager."),
        _("I have no power at all, just a vote."),
        _("I am only a villager, and I slept all night."),
    ),
    "deny": (
        _("You have the wrong one. I am good."),
        _("I am no wolf."),
        _("I am good, as you will all see in the end."),
        _("Look elsewhere: I am on your side."),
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
        _("I would not vote for %(whom)s."),
        _("%(whom)s seems good to me."),
    ),
    "intend": (
        _("I am voting for %(whom)s."),
        _("My vote goes to %(whom)s."),
        _("Let us exile %(whom)s today."),
        _("For me it is %(whom)s."),
        _("I want %(whom)s out."),
        _("It has to be %(whom)s today."),
    ),
    "intend too": (
        _("Agreed: %(whom)s."),
        _("Put me down for %(whom)s."),
        _("Nothing to add. I vote for %(whom)s too."),
        _("%(whom)s gets my vote as well."),
        _("I had come to %(whom)s myself."),
        _("Fine, %(whom)s it is."),
    ),
    "intend still": (
        _("I still say %(whom)s."),
        _("I am staying with %(whom)s."),
        _("As I said: %(whom)s."),
    ),
    "intend instead": (
        _("I have changed my mind: %(whom)s."),
        _("On second thoughts, I vote for %(whom)s."),
        _("Then I am switching to %(whom)s."),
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
        _("I will not guess until I know more."),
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
    Why.VOTED_AGAINST_ME: (
        _("They voted against me, and I am good."),
        _("I have not forgotten their vote against me."),
    ),
    Why.STRAY_VOTE: (
        _("They went for someone nobody had named."),
        _("Their ballot made no sense."),
    ),
    Why.OTHERS_CLEARED: (
        _("The others look better to me."),
        _("There are few places left for a wolf to hide."),
        _("It is a matter of elimination."),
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
    Why.RIVAL_SHOWN: (
        _("%(other)s has shown the card that they claimed."),
        _("The card that they claimed turned up with %(other)s."),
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
    Why.VOTED_AGAINST: (
        _("They voted against %(other)s, who looks good to me."),
        _("Look at the ballots: they wanted %(other)s out."),
        _("Their vote against %(other)s helped only the wolves."),
    ),
    Why.BACKED: (
        _("They stood up for %(other)s, who looks like a wolf."),
        _("They covered for %(other)s."),
    ),
    Why.BACKED_BY: (
        _("%(other)s spoke up for them, and I trust neither."),
        _("A good word from %(other)s is a bad sign."),
    ),
    Why.FALSELY_CLEARED: (
        _("%(other)s cleared them, and that check was a fake."),
        _("A liar like %(other)s would clear a teammate."),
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
        _("The check from %(other)s is enough for me."),
    ),
    Why.CLEARED_ME: (
        _("They cleared me, and they were right."),
        _("Their check on me was true."),
    ),
    Why.CHECK_FITS: (
        _("Their check on %(other)s fits."),
        _("They were right to clear %(other)s."),
    ),
    Why.VOUCHED: (
        _("I take the word of %(other)s for it."),
        _("%(other)s speaks for them."),
    ),
    Why.FOUGHT: (
        _("They stood against %(other)s, who looks like a wolf."),
        _("A wolf would not have gone after %(other)s."),
    ),
    Why.HOUNDED: (
        _("%(other)s went after them, and I take %(other)s for a wolf."),
        _("%(other)s wanted them out, which speaks for them."),
    ),
}
