from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from config.ops import health, metrics
from config.web import admin_shortcut, error_pages, homescreen

admin.site.site_header = admin.site.site_title = "Duskhall 暮馆"
admin.site.enable_nav_sidebar = False

handler500 = error_pages.server_error

urlpatterns = [
    path("", include("lobby.urls")),
    path("", include("accounts.urls")),
    path("", include("records.urls")),
    path("", include("replays.urls")),
    path("", include("nights.urls")),
    path("", include("moderation.urls")),
    path("", include("api.urls")),
    path("tower/", include("tower.contests.urls")),
    path("tower/", include("tower.progress.urls")),
    *(path(f"{app}/", include(f"{app}.urls")) for app in settings.GAME_APPS),
    path("rulebook/", include("rpgrules.urls")),
    path("language/", set_language, name="set_language"),
    path("app/<slug:language>.webmanifest", homescreen.manifest, name="manifest"),
    path("app/<slug:purpose>-<int:size>.png", homescreen.icon, name="app_icon"),
    path("admin/r/<path:content_type_id>/<path:object_id>/", admin_shortcut.view_on_site),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz, name="healthz"),
    path("readyz", health.readyz, name="readyz"),
    path("metrics", metrics.page, name="metrics"),
]
