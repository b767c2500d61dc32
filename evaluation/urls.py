from django.urls import path

from evaluation.leaderboard import views as leaderboard
from evaluation.releases import views as releases
from evaluation.runs import views as runs

urlpatterns = [
    path("releases/", releases.releases, name="releases"),
    path("releases/<str:name>/", releases.release, name="release"),
    path("release-preview/", releases.preview, name="release-preview"),
    path("release-preview/prompt/", runs.prompt_change, name="prompt-change"),
    path("runs/", runs.runs, name="runs"),
    path("runs/<int:pk>/", runs.run, name="run"),
    path("runs/<int:pk>/stop/", runs.stop, name="stop-run"),
    path("runs/<int:pk>/resume/", runs.resume, name="resume-run"),
    path("leaderboard/", leaderboard.latest, name="latest-leaderboard"),
    path("leaderboard/<str:name>/", leaderboard.leaderboard, name="leaderboard"),
    path("leaderboard/<str:name>/visibility/", leaderboard.visibility, name="visibility"),
]
