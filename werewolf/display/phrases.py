"""The sentences of table talk. Each has several wordings, which are used in turn."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from werewolf.rules.reasons import Why

REMARKS: dict[str, tuple[Any, ...]] = {
    "claim": (
        _("I am the %(card)s."),
        _("Time to come out: I am the %(card)s."),
        _("Hear me out: I am the %(card)s."),
        _("You should know that I hold the %(card)s’s card."),
    ),
    "claim counter": (
        _("No, I am the real %(card)s."),
        _("That is a lie, because I am the %(card)s."),
        _("Do not believe it. I am the %(card)s."),
        _("Nice try, but the %(card)s’s card is in my hand."),
    ),
    "claim villager": (
        _("I am a plain villager."),
        _("I have no power at all, just a vote."),
        _("I am only a villager, and I slept all night."),
        _("Exile me, and all you get is a villager."),
        _("If you must know, I am a villager."),
    ),
    "deny": (
        _("You have the wrong one. I am good."),
        _("I am no wolf."),
        _("I am good, as you will all see in the end."),
        _("Look elsewhere: I am on your side."),
        _("That is just what the wolves want you to think."),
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
        _("I say we vote out %(whom)s."),
        _("%(whom)s should go."),
    ),
    "intend too": (
        _("Agreed: %(whom)s."),
        _("Put me down for %(whom)s."),
        _("Nothing to add. I vote for %(whom)s too."),
        _("%(whom)s gets my vote as well."),
        _("I was thinking of %(whom)s too."),
        _("Fine, %(whom)s it is."),
        _("Same here: %(whom)s."),
        _("One more for %(whom)s."),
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
        _("Make that %(whom)s."),
        _("I take it back: %(whom)s first."),
        _("Now it looks more like %(whom)s."),
        _("All right, my vote moves to %(whom)s."),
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
        _("I cannot put my finger on why."),
        _("We have to start somewhere."),
    ),
    Why.CHECKED_WOLF: (
        _("My check found a wolf."),
        _("I have seen it for myself."),
    ),
    Why.CALLED_ME_WOLF: (
        _("They claimed to be the seer, but called me a wolf."),
        _("That check on me is a lie: I am no wolf."),
    ),
    Why.MY_CARD: (
        _("They are claiming my card."),
        _("That card is mine, so they are lying."),
        _("There is only one such card, and I hold it."),
        _("I know what I was dealt, so their claim is false."),
    ),
    Why.CHANGED_STORY: (
        _("Their story does not add up."),
        _("They have contradicted themselves."),
    ),
    Why.ATTACKED_ME: (
        _("They came after me, and I know that I am good."),
        _("They tried to get me out."),
        _("Only a wolf gains by blaming me."),
        _("They were very quick to point at me."),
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
        _("Who else is left?"),
    ),
    Why.RIVAL_CLAIM: (
        _("They claimed the same card as %(other)s, whom I believe."),
        _("Between the two claims, I side with %(other)s."),
        _("Either they or %(other)s must be lying, and I think it is them."),
        _("I take %(other)s for the real one."),
        _("%(other)s claims that card too, and is easier to believe."),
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
        _("I see no reason to doubt what %(other)s found."),
        _("%(other)s named them as a wolf."),
    ),
    Why.BAD_REPORT: (
        _("They called %(other)s a wolf, and I do not believe it."),
        _("Their check on %(other)s rings false."),
    ),
    Why.ATTACKED: (
        _("They went after %(other)s, whom I take for good."),
        _("They pushed against %(other)s, as a wolf would."),
        _("A good player had no cause to turn on %(other)s."),
    ),
    Why.VOTED_AGAINST: (
        _("They voted against %(other)s, who looks good to me."),
        _("Look at the ballots: they wanted %(other)s out."),
        _("I did not like their vote for %(other)s."),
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
        _("Being cleared by %(other)s does them no credit."),
    ),
    Why.FOLLOWING: (
        _("I am with %(other)s on this."),
        _("%(other)s may be on to something."),
        _("I have no better idea than %(other)s."),
        _("I will go along with %(other)s."),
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
        _("I take them at their word about their card."),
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
