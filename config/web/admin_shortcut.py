"""Admin's "View on site". Django would tell any staff any row's address, an invitation's too."""

from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.contrib.contenttypes.views import shortcut
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse


@admin.site.admin_view
def view_on_site(request: HttpRequest, content_type_id: str, object_id: str) -> HttpResponse:
    kinds = {str(kind.pk): kind.model_class() for kind in ContentType.objects.all()}
    model = kinds.get(content_type_id)
    if not (model and admin.site.is_registered(model)):
        raise PermissionDenied
    if not admin.site.get_model_admin(model).has_view_or_change_permission(request):
        raise PermissionDenied
    return shortcut(request, content_type_id, object_id)
