"""The ways to put each claim. The first of each is the one on its button."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from damned.rules.talk import Topic, Why

Ways = tuple[Any, ...]

CLAIMS: dict[Topic, Ways] = {
    Topic.HOLD: (
        _("I hold the card for %(what)s."),
        _("My card rules out %(what)s."),
        _("Cross off %(what)s: that is my card."),
        _("I drew the card for %(what)s."),
    ),
    Topic.SEEN: (
        _("I have seen the card for %(what)s."),
        _("I had a look at a card: it rules out %(what)s."),
        _("I saw the card for %(what)s with my own eyes."),
    ),
    Topic.HEADING: (
        _("I am heading for %(room)s."),
        _("Next stop for me: %(room)s."),
        _("You will find me in %(room)s."),
    ),
    Topic.SAFE: (
        _("I think that %(room)s is safe."),
        _("My bet for the safe room is %(room)s."),
        _("I say that we escape through %(room)s."),
    ),
    Topic.ACCUSE: (
        _("I think that %(who)s is the traitor."),
        _("Do not trust %(who)s."),
        _("I have my eye on %(who)s."),
    ),
    Topic.MERGE: (
        _("Let us merge."),
        _("Who will merge cards with me?"),
    ),
    Topic.DEFUSE: (
        _("Let us defuse the bomb."),
        _("We should go for the bomb."),
    ),
    Topic.NEED_CURE: (
        _("I need a cure."),
        _("I am still poisoned: leave me a cure."),
    ),
    Topic.QUESTION: (
        _("%(who)s, what do you think?"),
        _("I would like to hear from %(who)s."),
        _("%(who)s, which room, and whom do you suspect?"),
    ),
    Topic.NO_SUSPECT: (
        _("I suspect nobody so far."),
        _("Nobody has given me cause for doubt."),
    ),
}
PROPOSALS: dict[Topic, Ways] = {
    Topic.MERGE: (
        _("Let us merge in %(room)s."),
        _("I am taking my card to %(room)s. Who will merge?"),
    ),
    Topic.DEFUSE: (
        _("Let us work on the bomb. I will take %(room)s."),
        _("Count me in for the bomb, in %(room)s."),
        _("I will be at the bomb, in %(room)s."),
        _("Defusing buys us a round. I am going to %(room)s."),
    ),
}
INVITATIONS: Ways = (
    _("%(who)s, let us merge in %(room)s."),
    _("I will meet %(who)s in %(room)s to merge."),
    _("My card fits the one that %(who)s holds. We merge in %(room)s."),
    _("A merge in %(room)s, then: %(who)s and me."),
)
# These say the claim and its reason in one.
WITH_A_REASON: dict[Why, Ways] = {
    Why.CURE: (
        _("I am going to %(room)s for a cure."),
        _("The cure in %(room)s is mine this round."),
        _("Time I got rid of this poison: %(room)s for me."),
    ),
    Why.DRAW: (
        _("I will draw a card in %(room)s."),
        _("My hands are empty, so I am off to %(room)s for a clue."),
        _("Leave the clue in %(room)s to me."),
        _("I will fetch us a clue from %(room)s."),
    ),
    Why.DISCARD: (
        _("I will drop my card in %(room)s, to make room for a new one."),
        _("You all know my card, so I will discard it in %(room)s."),
    ),
    Why.WATCH: (
        _("I will check someone’s card from %(room)s."),
        _("I am going to %(room)s to see who tells the truth."),
        _("Somebody should keep watch. I will, in %(room)s."),
    ),
    Why.KEY: (
        _("I will pick up the key in %(room)s."),
        _("We may need a key, so I am going to %(room)s."),
    ),
    Why.UNLOCK: (
        _("I will unlock %(room)s."),
        _("I have a key, so I will open %(room)s."),
    ),
    Why.WAIT: (
        _("I will wait in %(room)s."),
        _("Nothing for me to do this round, so %(room)s it is."),
        _("I will stand by in %(room)s, ready for the next move."),
    ),
    Why.TOGETHER: (
        _("Agreed: %(room)s."),
        _("I am with you on %(room)s."),
        _("Let us stick together: %(room)s."),
        _("I make it %(room)s too."),
        _("See you in %(room)s."),
    ),
}
# These follow the claim.
REASONS: dict[Why, Ways] = {
    Why.LAST_LEFT: (
        _("Every other room has been ruled out."),
        _("It is the only one left."),
    ),
    Why.LIKELIEST: (
        _("It fits the cards best."),
        _("I cannot be sure, but the odds are best there."),
    ),
    Why.HIDDEN: (
        _("I do not believe whoever ruled it out."),
        _("It was ruled out, but I think that was a lie."),
    ),
    Why.EARLY: (
        _("It is only a guess so far."),
        _("We need more cards to be sure."),
    ),
    Why.SPLIT: (
        _("There are enough of us to cover two rooms."),
        _("If there is a traitor, a second party doubles our chances."),
    ),
    Why.OTHER_CARD: (
        _("I watched their card, and it is not the one that they named."),
        _("They lied about their card: I saw it."),
    ),
    Why.SAME_CARD: (
        _("They named a card that someone else has held."),
        _("Two players cannot have drawn the same card."),
    ),
    Why.SABOTAGE: (
        _("They were there at the sabotage."),
        _("Someone sabotaged, and they had the chance."),
    ),
    Why.ACCUSED_ME: (
        _("They accused me, and I have told the truth."),
        _("Why else would they point at me?"),
    ),
    Why.CAUGHT: (
        _("A watcher says that they lied about their card."),
        _("Their card was checked, and did not match."),
    ),
    Why.HEARSAY: (_("Others suspect them too."),),
    Why.ODD_STORY: (
        _("Their cards do not add up with the rest."),
        _("If all that they said were true, the cards would hardly fit."),
    ),
}
# As a replay reports a bot's suspicion.
GROUNDS: dict[Why, Any] = {
    Why.OTHER_CARD: _("saw that their card was not the one named"),
    Why.SAME_CARD: _("two players named the same card"),
    Why.SABOTAGE: _("they were at a sabotage"),
    Why.ACCUSED_ME: _("was accused by them"),
    Why.CAUGHT: _("a watcher called them a liar"),
    Why.HEARSAY: _("someone accused them"),
    Why.ODD_STORY: _("their cards fit the rest worst"),
}
