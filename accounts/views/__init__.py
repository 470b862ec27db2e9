from accounts.views.bringing import bring_guest
from accounts.views.entering import (
    change_browser,
    first_admin,
    log_in,
    log_out,
    personal_link,
    recover,
    register,
)
from accounts.views.own import (
    account,
    change_password,
    delete_account,
    download_data,
    recovery_code,
    rename,
    renew_personal_link,
    renew_recovery_code,
)
from accounts.views.parts import signed_in
from accounts.views.pictures import avatar

__all__ = [
    "account",
    "avatar",
    "bring_guest",
    "change_browser",
    "change_password",
    "delete_account",
    "download_data",
    "first_admin",
    "log_in",
    "log_out",
    "personal_link",
    "recover",
    "recovery_code",
    "register",
    "rename",
    "renew_personal_link",
    "renew_recovery_code",
    "signed_in",
]
