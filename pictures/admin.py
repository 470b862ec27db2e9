from django.contrib import admin

from accounts.admin_base import ViewOnly
from pictures.models import Album


@admin.register(Album)
class AlbumAdmin(ViewOnly):
    list_display = fields = ("subject", "name", "language")
    may_be_deleted = True
