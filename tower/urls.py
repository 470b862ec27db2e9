from django.urls import path

from tower import views
from tower.progress.views import summary
from tower.replay import views as replay

app_name = "tower"
urlpatterns = [
    path("", views.gate, name="gate"),
    path("runs/new/", views.begin, name="begin"),
    path("runs/<uuid:run_id>/", views.play, name="play"),
    path("runs/<uuid:run_id>/go-on/", views.go_on, name="go_on"),
    path("runs/<uuid:run_id>/set-aside/", views.set_aside, name="set_aside"),
    path("runs/<uuid:run_id>/resume/", views.resume, name="resume"),
    path("runs/<uuid:run_id>/summary/", summary.page, name="summary"),
    path("runs/<uuid:run_id>/spar/", views.spar, name="spar"),
    path("runs/<uuid:run_id>/replay/", replay.page, name="replay"),
    path("runs/<uuid:run_id>/replay/reels/<int:index>/", replay.batch, name="reel"),
    path("runs/<uuid:run_id>/replay/panels/<int:step>/", replay.panel, name="replay_panel"),
]
