from django.urls import path, re_path

from accounts.views import bringing, entering, own

urlpatterns = [
    path("register/", entering.register, name="register"),
    path("login/", entering.log_in, name="login"),
    path("logout/", entering.log_out, name="logout"),
    path("recover/", entering.recover, name="recover"),
    path("account/", own.account, name="account"),
    path("account/name/", own.rename, name="rename"),
    path("account/password/", own.change_password, name="change_password"),
    path("account/recovery-code/", own.renew_recovery_code, name="renew_recovery_code"),
    path("account/recovery-code/new/", own.recovery_code, name="recovery_code"),
    path("account/personal-link/", own.renew_personal_link, name="renew_personal_link"),
    path("account/guest/", bringing.bring_guest, name="bring_guest"),
    path("account/browser/", entering.change_browser, name="change_browser"),
    path("account/data.json", own.download_data, name="download_data"),
    path("account/delete/", own.delete_account, name="delete_account"),
    path("me/<str:token>/", entering.personal_link, name="personal_link"),
    path("first-admin/<str:token>/", entering.first_admin, name="first_admin"),
    re_path(r"^avatars/(?P<key>[a-z0-9]{1,16})\.svg$", own.avatar, name="avatar"),
]
