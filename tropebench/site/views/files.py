from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from tropebench.accounts.access import Request
from tropebench.accounts.models import Role
from tropebench.errors import UserError
from tropebench.files.reader import Source, parse_renames
from tropebench.files.report import Edit
from tropebench.files.writer import CONTENT_TYPES
from tropebench.forms import shown_on
from tropebench.site.transfer import KINDS, export_file, import_file
from vocabulary.access import benchmark_view
from vocabulary.models import Benchmark
from vocabulary.transfer import Import

KIND_CHOICES = [(kind, kind.capitalize()) for kind in KINDS]


class ImportForm(forms.Form):
    kind = forms.ChoiceField(label="The file holds", choices=KIND_CHOICES)
    file = forms.FileField(help_text="CSV, TSV, XLSX, JSON, JSON Lines or YAML.", allow_empty_file=True)
    renames = forms.CharField(
        label="Rename columns",
        required=False,
        help_text="If your columns have other names: theirs=ours, separated by commas.",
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
    revision = forms.IntegerField(
        widget=forms.HiddenInput, required=False
    )  # at the preview, if there was one

    def source(self) -> Source:
        upload, pairs = self.cleaned_data["file"], self.cleaned_data["renames"].split(",")
        return Source(upload.name, upload.read(), parse_renames(filter(str.strip, pairs)))


class ExportForm(forms.Form):
    kind = forms.ChoiceField(label="What", choices=KIND_CHOICES)
    format = forms.ChoiceField(choices=[(name, name.upper()) for name in CONTENT_TYPES], initial="xlsx")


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
    disposition = content_disposition_header(True, f"{benchmark.slug}-{kind}.{file_format}")
    return StreamingHttpResponse(
        chunks, CONTENT_TYPES[file_format], headers={"Content-Disposition": disposition}
    )


def _import(request: Request, benchmark: Benchmark) -> HttpResponse:
    """Answers with a fragment, so that the chosen file stays in its field from preview to import."""
    form, report = ImportForm(request.POST, request.FILES), None
    is_preview = "preview" in request.POST
    if form.is_valid():
        data = form.cleaned_data
        job = Import(benchmark, request.user, Edit(data["edit"]), is_preview, data["relabelled"])
        with shown_on(form):
            report = import_file(data["kind"], form.source(), job, None if is_preview else data["revision"])
    context = {"form": form, "report": report, "is_preview": is_preview}
    return render(request, "site/files.html#report", context, status=200 if report else 422)
