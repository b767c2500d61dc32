from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from annotation.intake.peers import FIELDS, Fields, PeerOptions
from annotation.labeling.peer_transfer import read_peer_file
from annotation.passages.forms import EvidenceField
from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.files.reader import Source, columns_in
from tropebench.files.report import Edit
from tropebench.files.writer import CONTENT_TYPES
from tropebench.forms import shown_on
from tropebench.site.transfer import FORMATS, KINDS, export_file, import_file
from tropebench.site.views.importing import job_for, outcome_of
from vocabulary.access import benchmark_view
from vocabulary.models import Benchmark

KIND_CHOICES = [(kind, kind.capitalize()) for kind in KINDS]


CLEARS = {"data-clears": "report"}
MAPPED = "column:"


class ImportForm(forms.Form):
    kind = forms.ChoiceField(label="The file holds", choices=KIND_CHOICES, widget=forms.Select(CLEARS))
    file = forms.FileField(
        help_text="CSV, TSV, XLSX, JSON, JSON Lines or YAML; or labels from another tool.",
        allow_empty_file=True,
        widget=forms.FileInput(CLEARS),
    )
    edit = forms.ChoiceField(
        label="A changed rule or text is",
        choices=[
            (Edit.MEANING, "a change of meaning: its earlier labels stop counting"),
            (Edit.WORDING, "a wording fix: its labels stay"),
        ],
    )
    relabelled = forms.BooleanField(
        label="These labels or this gold were checked against today's rules",
        required=False,
        help_text="Otherwise, repeating an earlier import says nothing about rules that have changed since.",
    )
    annotators = forms.CharField(
        label="Readers from another tool",
        required=False,
        help_text="A name for labels that have none; or renames such as 1=ann, 2=ben.",
    )
    empty_is_none = forms.BooleanField(label="In doccano, no label means no tropes", required=False)
    evidence = EvidenceField()
    # At the preview, if there was one.
    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def source(self) -> Source:
        """Return the upload, with its columns mapped as they were chosen under the preview."""
        upload = self.cleaned_data["file"]
        chosen = (
            (name.removeprefix(MAPPED), self.data[name]) for name in self.data if name.startswith(MAPPED)
        )
        return Source(upload.name, upload.read(), tuple((theirs, ours) for theirs, ours in chosen if ours))

    def peer_options(self) -> PeerOptions:
        names = filter(str.strip, self.cleaned_data["annotators"].split(","))
        return PeerOptions(tuple(names), self.cleaned_data["empty_is_none"])


class ExportForm(forms.Form):
    kind = forms.ChoiceField(label="What", choices=KIND_CHOICES)
    format = forms.ChoiceField(
        choices=[
            *((name, name.upper()) for name in CONTENT_TYPES),
            ("label-studio", "Label Studio"),
            ("doccano", "doccano"),
        ],
        initial="xlsx",
    )


@benchmark_view(Role.CURATOR)
def files(request: Request, benchmark: Benchmark) -> HttpResponse:
    if request.method == "POST":
        return _import(request, benchmark)
    initial = {"kind": request.GET.get("kind")}
    context = {
        "form": ImportForm(initial=initial),
        "export": ExportForm(initial=initial, auto_id="export_%s"),
    }
    return render(request, "site/files.html", {**context, "kinds": KINDS})


@require_POST
@benchmark_view(Role.CURATOR)
def export(request: Request, benchmark: Benchmark) -> HttpResponseBase:
    form = ExportForm(request.POST)
    try:
        if not form.is_valid():
            raise UserError("Choose what to export, and a format.")
        kind, file_format = form.cleaned_data["kind"], form.cleaned_data["format"]
        chunks = export_file(kind, benchmark, file_format, request.user)
    except UserError as error:
        messages.error(request, str(error))
        return redirect("files", benchmark.slug)
    extension, content_type = FORMATS[file_format]
    disposition = content_disposition_header(True, f"{benchmark.slug}-{kind}.{extension}")
    return StreamingHttpResponse(chunks, content_type, headers={"Content-Disposition": disposition})


def _import(request: Request, benchmark: Benchmark) -> HttpResponse:
    """Preview or import the uploaded file.

    The answer is a fragment, so that the chosen file stays in its field from preview to import.
    """
    form, report, shown = ImportForm(request.POST, request.FILES), None, dict[str, Any]()
    is_preview, mapping = "preview" in request.POST, {}
    if form.is_valid():
        data, source = form.cleaned_data, form.source()
        job = replace(job_for(request, benchmark, form), relabelled=data["relabelled"])
        revision = None if is_preview else data["revision"]
        with shown_on(form):
            shown = outcome_of(
                lambda: import_file(data["kind"], source, job, revision, form.peer_options()), job
            )
        report, is_preview = shown.get("report"), shown.get("is_preview", is_preview)
        if is_preview or not report or source.renames:
            mapping = _mapping(data["kind"], source, form.peer_options())
    context = {"form": form, **shown, **mapping}
    return render(request, "site/files.html#report", context, status=200 if report else 422)


def _mapping(kind: str, source: Source, options: PeerOptions) -> dict[str, Any]:
    columns, chosen, fields = KINDS[kind].columns, dict(source.renames), Fields()
    with suppress(UserError):  # the report says why
        if kind == "labels" and not read_peer_file(source, options, fields := Fields(source.renames)):
            fields = Fields()
    found = [(name, *read) for name, read in fields.seen.items()]
    for read in (source, replace(source, renames=())):  # a mapping that is refused must stay open to change
        with suppress(UserError):
            found = found or columns_in(read, columns)
    listed = [(*column, chosen.get(column[0], "")) for column in found[:60]]
    return {"columns": listed, "ours": FIELDS if fields.seen else columns.names}
