from django.urls import include, path

from evaluation.judged import views
from evaluation.judged.gptscore import views as gptscore
from evaluation.judged.rubrics import labelling_views, question_views
from evaluation.judged.rubrics import views as rubrics
from evaluation.judged.writing import setup_views
from evaluation.judged.writing import views as writing
from evaluation.judged.writing.models import Entry, Metric, Task

# These belong to no one benchmark.
install_wide = [
    path("gptscore/", gptscore.scorings, name="scorings"),
    path("gptscore/<int:pk>/", gptscore.scoring, name="scoring"),
    path("gptscore/new-aspect/", gptscore.aspect, name="new-aspect"),
    path("gptscore/aspects/<slug:key>/", gptscore.aspect, name="aspect"),
    path("gptscore/correlate/", gptscore.correlation, name="correlate"),
]

rubric_suite = [
    path("", rubrics.suite, name="rubric-suite"),
    path("estimate/", rubrics.cost, name="rubric-estimate"),
    path("chart.svg", rubrics.chart, name="rubric-chart"),
    path("models/<int:pk>/remove/", rubrics.remove, name="rubric-remove"),
    path("settings/", rubrics.settings, name="rubric-settings"),
    path("files/", rubrics.files, name="rubric-files"),
    path("label/", labelling_views.label, name="rubric-label"),
    path("questions/new/", question_views.add, name="rubric-add"),
    path("questions/<int:pk>/", question_views.question, name="rubric-question"),
    path("questions/<int:pk>/answers/", question_views.answers, name="rubric-answers"),
    path("cases/<int:pk>/", labelling_views.correct, name="rubric-correct"),
]

writing_suite = [
    path("", writing.leaderboard, name="writing-suite"),
    path("estimate/", writing.cost, name="writing-estimate"),
    path("chart.svg", writing.chart, name="writing-chart"),
    path("judges/", writing.judges, name="writing-judges"),
    path("rate/", writing.rate, name="writing-rate"),
    path("entries/<int:pk>/drafts/", writing.drafts, name="writing-drafts"),
    path("drafts/<int:pk>/", writing.draft, name="writing-draft"),
    path("setup/", setup_views.overview, name="writing-setup"),
    path("settings/", setup_views.settings, name="writing-settings"),
    path("files/", setup_views.files, name="writing-files"),
    *(
        path(
            f"{plural}/{rest}/",
            setup_views.part,
            {"kind": kind},
            name=f"writing-{new}{kind._meta.model_name}",
        )
        for plural, kind in (("tasks", Task), ("metrics", Metric), ("entries", Entry))
        for rest, new in (("new", "new-"), ("<int:pk>", ""))
    ),
]

urlpatterns = [
    path("new-writing/", setup_views.new, name="writing-new"),
    path("writing/<slug:suite>/", include(writing_suite)),
    path("", views.judged, name="judged"),
    path("new-rubrics/", rubrics.new, name="rubric-new"),
    path("rubrics/<slug:suite>/", include(rubric_suite)),
]
