from django.urls import path, re_path

from accounts.views import account, guest_merge, login

urlpatterns = [
    path("register/", login.register, name="register"),
    path("login/", login.log_in, name="login"),
    path("logout/", login.log_out, name="logout"),
    path("recover/", login.recover, name="recover"),
    path("account/", account.account, name="account"),
    path("account/name/", account.rename, name="rename"),
    path("account/password/", account.change_password, name="change_password"),
    path("account/recovery-code/", account.renew_recovery_code, name="renew_recovery_code"),
    path("account/recovery-code/new/", account.recovery_code, name="recovery_code"),
    path("account/personal-link/", account.renew_personal_link, name="renew_personal_link"),
    path("account/guest/", guest_merge.bring_guest, name="bring_guest"),
    path("account/browser/", login.change_browser, name="change_browser"),
    path("account/data.json", account.download_data, name="download_data"),
    path("account/delete/", account.delete_account, name="delete_account"),
    path("me/<str:token>/", login.personal_link, name="personal_link"),
    path("first-admin/<str:token>/", login.first_admin, name="first_admin"),
    re_path(r"^avatars/(?P<key>[a-z0-9]{1,16})\.svg$", account.avatar, name="avatar"),
]
