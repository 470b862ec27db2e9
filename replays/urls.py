from django.urls import path

from replays import views

app_name = "replays"
urlpatterns = [
    path("matches/<uuid:match_id>/replay/", views.replay, name="replay"),
    path("matches/<uuid:match_id>/replay/frame/", views.frame, name="frame"),
    path("matches/<uuid:match_id>/share/", views.share, name="share"),
    path("matches/<uuid:match_id>/preview/<slug:language>.png", views.preview, name="preview"),
]
