from django.urls import path

from werewolf.pages import builder, gallery

app_name = "werewolf"
urlpatterns = [
    path("cards/", gallery.gallery, name="gallery"),
    path("board/", builder.builder, name="builder"),
    path("board/verdict/", builder.verdict, name="verdict"),
    path("board/save/", builder.save, name="save_board"),
    path("board/<int:board_id>/forget/", builder.forget, name="forget_board"),
]
