from django.urls import path

from rpgrules.pages import builder, views

app_name = "rpgrules"
urlpatterns = [
    path("", views.classes, name="classes"),
    path("classes/<path:id>/", views.one_class, name="class"),
    path("gear/", views.gear, name="gear"),
    path("skills/", views.skills, name="skills"),
    path("rules/", views.basics, name="basics"),
    path("builder/", builder.builder, name="builder"),
    path("spar/", builder.spar, name="spar"),
    path("pack.schema.json", views.schema, name="schema"),
    path("classic_rpg_pack.json", views.classic_pack, name="classic_pack"),
]
