from django.urls import path

from tower import views
from tower.progress.views import summary

app_name = "tower"
urlpatterns = [
    path("", views.gate, name="gate"),
    path("runs/new/", views.begin, name="begin"),
    path("runs/<uuid:run_id>/", views.play, name="play"),
    path("runs/<uuid:run_id>/go-on/", views.go_on, name="go_on"),
    path("runs/<uuid:run_id>/summary/", summary.page, name="summary"),
]
