"""What every admin page of the hall has in common."""

from typing import Any

from django.contrib import admin


class HallAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """Only the filters on the page.

        Django would let an address filter by any column, and so find a seed, a card or a guest's
        personal link by halving.
        """
        return any(
            lookup in (f"{offered}__exact", f"{offered}__id__exact", f"{offered}__isnull")
            or lookup == getattr(offered, "parameter_name", None)
            for offered in self.list_filter
        )
