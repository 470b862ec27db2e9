from django.urls import path, re_path

from accounts import views

urlpatterns = [
    path("register/", views.register, name="register"),
    path("login/", views.log_in, name="login"),
    path("logout/", views.log_out, name="logout"),
    path("recover/", views.recover, name="recover"),
    path("account/", views.account, name="account"),
    path("account/name/", views.rename, name="rename"),
    path("account/password/", views.change_password, name="change_password"),
    path("account/recovery-code/", views.renew_recovery_code, name="renew_recovery_code"),
    path("account/recovery-code/new/", views.recovery_code, name="recovery_code"),
    path("account/personal-link/", views.renew_personal_link, name="renew_personal_link"),
    path("account/guest/", views.bring_guest, name="bring_guest"),
    path("account/browser/", views.change_browser, name="change_browser"),
    path("account/data.json", views.download_data, name="download_data"),
    path("account/delete/", views.delete_account, name="delete_account"),
    path("me/<str:token>/", views.personal_link, name="personal_link"),
    path("first-admin/<str:token>/", views.first_admin, name="first_admin"),
    re_path(r"^avatars/(?P<key>[a-z0-9]{1,16})\.svg$", views.avatar, name="avatar"),
]
