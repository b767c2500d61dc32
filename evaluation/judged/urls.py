from django.urls import include, path

from evaluation.judged import views, work_views
from evaluation.judged.gptscore import views as gptscore
from evaluation.judged.rubrics import labelling_views, question_views
from evaluation.judged.rubrics import views as rubrics

# These belong to no one benchmark.
install_wide = [
    path("work/<int:pk>/", work_views.work, name="work"),
    path("work/<int:pk>/watch/", work_views.watch, name="watch-work"),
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
    path("settings/", rubrics.settings, name="rubric-settings"),
    path("files/", rubrics.files, name="rubric-files"),
    path("label/", labelling_views.label, name="rubric-label"),
    path("questions/new/", question_views.add, name="rubric-add"),
    path("questions/<int:pk>/", question_views.question, name="rubric-question"),
    path("questions/<int:pk>/answers/", question_views.answers, name="rubric-answers"),
    path("cases/<int:pk>/", labelling_views.correct, name="rubric-correct"),
]

urlpatterns = [
    path("", views.judged, name="judged"),
    path("new-rubrics/", rubrics.new, name="rubric-new"),
    path("rubrics/<slug:suite>/", include(rubric_suite)),
]
