from django.urls import path

from annotation.adjudication import impact_views, inbox, list_views, search_views, subset_views
from annotation.adjudication import views as adjudication
from annotation.agreement import trope_views
from annotation.agreement import views as agreement
from annotation.drills import views as drills
from annotation.packs import views as packs
from annotation.passages import views as passages
from annotation.passages import writing_views
from annotation.twins import views as twins
from annotation.workbench import api, closed_views, outcome_views, team
from annotation.workbench import views as workbench

urlpatterns = [
    path("passages/", passages.passages, name="passages"),
    path("passages/<int:pk>/", passages.passage, name="passage"),
    path("passages/<int:pk>/labels/", adjudication.passage_labels, name="passage-labels"),
    path("passages/<int:pk>/edit/", writing_views.edit, name="edit-passage"),
    path("passages/<int:pk>/twins/", twins.twins, name="twins"),
    path("passages/<int:pk>/twins/write/", twins.write_twin, name="write-twin"),
    path("passages/write/", writing_views.write, name="write-passage"),
    path("passages/act/", passages.act, name="act-on-passages"),
    path("passages/permissions/", passages.permissions, name="permissions"),
    path("passages/risks/", passages.risk_report, name="risks"),
    path("passages/<int:pk>/give-up/", workbench.give_up, name="give-up"),
    path("passages/closed/", closed_views.closed, name="closed"),
    path("team/practice/<int:pk>/", workbench.label_practice, name="label-practice"),
    path("label/", workbench.label, name="label"),
    path("label/welcome/", workbench.welcome, name="welcome"),
    path("label/progress/", workbench.progress, name="label-progress"),
    path("label/mine/", workbench.own_readings, name="own-readings"),
    path("label/mine/<int:pk>/", outcome_views.outcome, name="outcome"),
    path("label/credit/", outcome_views.credit, name="credit"),
    path("label/tropes.json", api.tropes, name="label-tropes"),
    path("label/near.json", api.near, name="label-near"),
    path("label/<int:pk>/save/", api.save, name="save"),
    path("label/<int:pk>/submit/", api.submit, name="submit"),
    path("label/<int:pk>/skip/", api.skip, name="skip"),
    path("label/<int:pk>/leave/", api.leave, name="leave"),
    path("label/<int:pk>/reopen/", workbench.reopen, name="reopen"),
    path("team/", team.team, name="team"),
    path("team/<int:pk>/", team.member, name="member"),
    path("team/<int:pk>/release/", team.release, name="release-reader"),
    path("team/<int:pk>/packs/", packs.packs, name="packs"),
    path("team/<int:pk>/place/", team.on_or_off, name="on-or-off"),
    path("team/<int:pk>/let-in/", team.let_in, name="let-in"),
    path("agreement/", agreement.agreement, name="agreement"),
    path("agreement/intervals/", agreement.intervals, name="agreement-intervals"),
    path("agreement/chart.svg", agreement.chart, name="agreement-chart"),
    path("agreement/table.csv", agreement.download, name="agreement-csv"),
    path("agreement/passages/", agreement.behind, name="agreement-passages"),
    path("agreement/tropes/<int:pk>/", trope_views.trope_agreement, name="trope-agreement"),
    path("vocabulary/<int:pk>/override/", trope_views.override, name="override"),
    path("vocabulary/<int:pk>/sharpen/", drills.sharpen, name="sharpen"),
    path("vocabulary/<int:pk>/drill/", drills.start_or_stop, name="start-drill"),
    path("label/drills/", drills.waiting, name="drills"),
    path("label/drills/<int:pk>/", drills.drill, name="drill"),
    path("label/rechecks/<int:pk>/", drills.recheck, name="recheck"),
    path("adjudicate/inbox/", inbox.inbox, name="inbox"),
    path("adjudicate/inbox/<int:pk>/", inbox.mark_done, name="flag-done"),
    path("adjudicate/<int:pk>/reverse/", adjudication.drop_or_undo, name="drop-or-undo"),
    path("adjudicate/settled/", list_views.settled, name="settled"),
    path("adjudicate/stuck/", list_views.stuck, name="stuck"),
    path("adjudicate/stuck/<int:pk>/", list_views.unstick, name="unstick"),
    path("adjudicate/", adjudication.queue, name="adjudicate"),
    path("adjudicate/<int:pk>/", adjudication.settle_passage, name="settle"),
    path("vocabulary/<int:pk>/impact/", impact_views.impact, name="rule-impact"),
    path("vocabulary/searches/", search_views.searches, name="searches"),
    path("vocabulary/subset/", subset_views.subset, name="subset"),
]
