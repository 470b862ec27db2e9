from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import LONGEST_INPUT, clean_name


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        attributes = {"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"}
        options.setdefault("label", _("Name"))
        super().__init__(max_length=LONGEST_INPUT, widget=forms.TextInput(attributes), **options)

    def clean(self, value: Any) -> str:
        return clean_name(super().clean(value))


def password_field(label: Any, new: bool) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=LONGEST_INPUT,
        validators=[validate_password] if new else [],
        help_text=_("At least 8 characters.") if new else "",
        widget=forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"}),
    )


class NameForm(forms.Form):
    name = NameField()


class RegisterForm(NameForm):
    password = password_field(_("Password"), new=True)


class RecoverForm(forms.Form):
    # Any name, since it may be one that a new account could not have.
    name = forms.CharField(label=_("Name"), max_length=LONGEST_INPUT, widget=NameField().widget)
    code = forms.CharField(
        label=_("Recovery code"),
        max_length=LONGEST_INPUT,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
    )
    password = password_field(_("New password"), new=True)


class LoginForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match."),
    }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["username"].label = _("Name")


class ConfirmForm(forms.Form):
    """Asks for the password again before a change that could lock its owner out."""

    current = password_field(_("Current password"), new=False)

    def __init__(self, *args: Any, user: User, **options: Any) -> None:
        super().__init__(*args, **options)
        self.user = user

    def clean_current(self) -> None:
        if not self.user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your current password."))


class PasswordForm(ConfirmForm):
    password = password_field(_("New password"), new=True)


class GuestDeletionForm(forms.Form):
    """A guest has no password to confirm with."""

    sure = forms.BooleanField(
        label=_("I understand that this cannot be undone."),
        error_messages={"required": _("Tick the box to delete your account.")},
    )
