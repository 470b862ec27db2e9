from django.urls import path

from damned.pages import rules

app_name = "damned"
urlpatterns = [path("rules/", rules.rules, name="rules")]
