from django.urls import path

from tower.progress.views import heirlooms, journal, lore, rewards, summary

app_name = "progress"
urlpatterns = [
    path("journal/", journal.page, name="journal"),
    path("lore/", lore.index, name="lore"),
    path("lore/<path:subject>/", lore.page, name="lore_page"),
    path("crystals/", rewards.ledger, name="ledger"),
    path("talents/", rewards.talents, name="talents"),
    path("talents/buy/", rewards.buy_talent, name="buy_talent"),
    path("looks/", rewards.looks_page, name="looks"),
    path("looks/change/", rewards.change_look, name="change_look"),
    path("achievements/", rewards.achievements, name="achievements"),
    path("heirlooms/", heirlooms.page, name="heirlooms"),
    path("runs/<uuid:run_id>/keep/", heirlooms.keep, name="keep"),
    path("runs/<uuid:run_id>/share/", summary.share, name="share"),
    path("runs/<uuid:run_id>/preview/<str:language>.png", summary.preview, name="preview"),
]
