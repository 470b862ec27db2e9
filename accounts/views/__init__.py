from accounts.views.entering import first_admin, log_out, personal_link, recover, register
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
    "change_password",
    "delete_account",
    "download_data",
    "first_admin",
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
