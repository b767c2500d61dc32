from django.urls import include, path

from evaluation.contamination import views as contamination
from evaluation.contamination.models import Probe
from evaluation.exposure import views as exposure
from evaluation.leaderboard import contribution, model_views
from evaluation.leaderboard import views as leaderboard
from evaluation.plays import views as plays
from evaluation.plays.models import PlayRun
from evaluation.publishing import views as publishing
from evaluation.rechecks import views as rechecks
from evaluation.releases import views as releases
from evaluation.review import views as review
from evaluation.rotation import views as rotation
from evaluation.runs import views as runs
from evaluation.runs.job_views import job_urls
from evaluation.runs.models import Run
from evaluation.sizing import views as sizing

urlpatterns = [
    path("passages/<int:pk>/exposure/", exposure.exposure, name="exposure"),
    path("plan/", sizing.plan, name="plan"),
    path("passages/to-write/", sizing.to_write, name="to-write"),
    path("passages/withdraw/", exposure.withdraw_passages, name="withdraw"),
    path("passages/rotation/", rotation.rotation, name="rotation"),
    path("releases/", releases.releases, name="releases"),
    path("releases/<str:name>/", releases.release, name="release"),
    path("label/contribution/", contribution.contribution, name="contribution"),
    path("releases/<str:name>/readiness/", leaderboard.readiness, name="readiness"),
    path("releases/<str:name>/difficulty/", model_views.difficulty, name="difficulty"),
    path("releases/<str:name>/recheck/", rechecks.rechecks, name="rechecks"),
    path("releases/<str:name>/recheck/next/", rechecks.next_release, name="release-after-recheck"),
    path("releases/<str:name>/doubts/", review.doubts, name="doubts"),
    path("releases/<str:name>/regrade/", review.regrade, name="regrade"),
    path("releases/<str:name>/rerun/", rotation.rerun, name="rerun"),
    path("releases/<str:name>/publish/", publishing.publishing, name="publish"),
    path("releases/<str:name>/publish/check/", publishing.check, name="publish-check"),
    path("releases/<str:name>/publish/preview/<path:file>", publishing.preview, name="publish-preview"),
    path("release-preview/", releases.preview, name="release-preview"),
    path("release-preview/prompt/", runs.prompt_change, name="prompt-change"),
    path("runs/", runs.runs, name="runs"),
    path("runs/preview/", runs.preview, name="run-preview"),
    path("runs/<int:pk>/", runs.run, name="run"),
    *job_urls("runs", Run),
    path("runs/probes/", contamination.probes, name="probes"),
    path("runs/probes/<int:pk>/", contamination.probe, name="probe"),
    *job_urls("runs/probes", Probe),
    path("runs/plays/", plays.play_runs, name="play-runs"),
    path("runs/plays/<int:pk>/", plays.play_run, name="play-run"),
    *job_urls("runs/plays", PlayRun),
    path("results/<int:pk>/", model_views.model, name="model"),
    path("results/<int:pk>/compare/", model_views.comparison, name="comparison"),
    path("results/<int:pk>/review/", review.review, name="review"),
    path("transcripts/<int:pk>/", review.transcript, name="transcript"),
    path("released/<int:pk>/fix/", review.fix, name="fix"),
    path("judged/", include("evaluation.judged.urls")),
    path("leaderboard/", leaderboard.latest, name="latest-leaderboard"),
    path("leaderboard/<str:name>/", publishing.public_page, name="leaderboard"),
    path("leaderboard/<str:name>/baselines/", leaderboard.baselines_awaited, name="baselines-awaited"),
    path("leaderboard/<str:name>/chart.svg", leaderboard.chart, name="leaderboard-chart"),
    path("leaderboard/<str:name>/visibility/", leaderboard.visibility, name="visibility"),
    path("leaderboard/<str:name>/<path:file>", publishing.public_page, name="public-page"),
]
