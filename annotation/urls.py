from django.urls import path

from annotation.adjudication import impact_views, subset_views
from annotation.adjudication import views as adjudication
from annotation.agreement import views as agreement
from annotation.labeling import views as labeling
from annotation.passages import views as passages

urlpatterns = [
    path("passages/", passages.passages, name="passages"),
    path("passages/<int:pk>/", passages.passage, name="passage"),
    path("passages/<int:pk>/labels/", adjudication.passage_labels, name="passage-labels"),
    path("passages/<int:pk>/give-up/", labeling.give_up, name="give-up"),
    path("label/", labeling.label, name="label"),
    path("label/tropes.json", labeling.tropes, name="label-tropes"),
    path("label/<int:pk>/submit/", labeling.submit, name="submit"),
    path("label/<int:pk>/skip/", labeling.skip, name="skip"),
    path("agreement/", agreement.agreement, name="agreement"),
    path("agreement/tropes/<int:pk>/", agreement.trope_agreement, name="trope-agreement"),
    path("adjudicate/", adjudication.queue, name="adjudicate"),
    path("adjudicate/<int:pk>/", adjudication.settle_passage, name="settle"),
    path("vocabulary/<int:pk>/impact/", impact_views.impact, name="rule-impact"),
    path("vocabulary/subset/", subset_views.subset, name="subset"),
]
