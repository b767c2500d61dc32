"""The published site's own words, disclosures, citations and earlier releases."""

import re

import pytest
import yaml
from django.core.management import CommandError

from annotation.passages.models import Passage
from annotation.workbench.credit import set_credit
from evaluation.leaderboard.models import FrontPage
from evaluation.leaderboard.visibility import set_public
from evaluation.runs.models import Answer
from evaluation.runs.results import record_meaning
from tests.support import planted, story
from tests.support.story import command
from tropebench.accounts.models import User
from vocabulary.starter import starter

pytestmark = pytest.mark.django_db


@pytest.fixture
def tales():
    return planted.plant()


def words(path):
    return " ".join(re.sub(r"<[^>]*>", "", path.read_text()).split())


def answer(tmp_path, release, name, reply):
    rows = [{"passage": key, "response": reply} for key in Passage.objects.values_list("key", flat=True)]
    command("run", release, name, "--answers", story.write(tmp_path / "replies.jsonl", rows))


def test_the_owners_words_are_kept_and_an_earlier_release_stays_reachable(tales, tmp_path):
    out = tmp_path / "site"
    (tmp_path / "intro.md").write_text("Für **Leser**. <script>alert(1)</script>", encoding="utf-16")
    planted.release(tales, "v0")
    planted.release(tales)
    answer(tmp_path, "v1", "old", "Revenge")
    own = ("--title", "Salt & {Ink}", "--credit", "Zoë O'Neil", "--site-url", "https://example.org/salt")
    command("publish", "v1", out, *own, "--introduction", tmp_path / "intro.md")
    planted.release(tales, "v2")
    command("publish", "v2", out)

    index = (out / "index.html").read_text()
    assert "Für <strong>Leser</strong>. &lt;script&gt;" in index
    assert 'content="https://example.org/salt/preview.png"' in index
    assert "By Zoë O&#x27;Neil" in words(out / "index.html")
    assert [path.name for path in (out / "releases").iterdir()] == ["v1.html"]  # v0 was never shown
    assert "old scores 0.57" in words(out / "releases/v1.html")
    assert r"title = {{Salt \& \{Ink\}}}," in (out / "citation.bib").read_text()
    cited = yaml.safe_load((out / "CITATION.cff").read_text())
    assert (cited["authors"], cited["version"], cited["license"]) == (
        [{"name": "Zoë O'Neil"}],
        "v2",
        "CC-BY-4.0",
    )
    for page in out.rglob("*.html"):
        for link in re.findall(r'(?:href|src)="([^"#:]+)"', page.read_text()):
            assert (page.parent / link).is_file(), (page, link)


def test_words_that_quote_a_private_passage_are_not_kept(tales, admin, signed_in, tmp_path):
    planted.release(tales)
    secret = tales.passages.get(key="ZQs1").version.body.text
    page = signed_in(admin).post("/b/tales/releases/v1/publish/", {"save": "", "introduction": secret})
    assert "quotes the passage ZQs1" in page.text
    assert secret in page.text  # what was typed is still there
    for options in (("--title", secret[:150]), ("--site-url", "javascript:alert(1)")):
        with pytest.raises(CommandError, match="Nothing was published"):
            command("publish", "v1", tmp_path / "site", *options)
    command("publish", "v1", tmp_path / "site", "--title", "Only a trial", "--dry-run")
    assert not FrontPage.objects.exists()


def test_the_disclosures_come_from_the_data(tales, tmp_path):
    revenge = starter().entries["revenge"]
    story.change(tales, story.REVENGE, story.Edit.WORDING, present_when=revenge.present_when)
    reader = User.objects.get(username="ZQreader0")
    tales.passages.filter(key__in=["ZQs0", "ZQs1"]).update(written_by=reader)
    tales.passages.filter(key="ZQs2").update(author="Model-written")
    set_credit(tales, reader, "Ann A.")
    planted.release(tales)
    command("publish", "v1", tmp_path)
    for page in ("index.html", "write-up.html"):
        for said in (
            "A language model wrote 1 of the 5 rules",
            "The names of all 5 tropes are those of TV Tropes",
            "A language model wrote 1 of the 24 passages",
            "2 were written by one of the readers",
            "The readers were Ann A.",
            "3 of those occur in at least one scored passage",
            "the smallest gap in F1",
        ):
            assert said in words(tmp_path / page), page


def test_a_preview_has_no_examples_for_someone_who_could_still_read_them(tales, owner, signed_in):
    planted.release(tales)
    url = "/b/tales/releases/v1/publish/preview/"
    tales.annotators.add(owner)
    story.configure(tales, readers_per_passage=3)
    assert "opentext" not in signed_in(owner).get(f"{url}index.html").text
    assert signed_in(owner).get(f"{url}examples/1.html").status_code == 404
    story.configure(tales, readers_per_passage=2)
    assert "opentext" in signed_in(owner).get(f"{url}examples/1.html").text
    assert tales.passages.get(key="d0").version.showings.filter(person=owner).exists()


def test_retiring_a_few_passages_warns_first_that_visitors_would_see_no_scores(tales, owner, signed_in):
    def retire(number, **more):
        pks = tales.passages.filter(split="scored", retired_on=None).values_list("pk", flat=True)[:number]
        return client.post("/b/tales/passages/rotation/", {"passage": list(pks), "action": "retire", **more})

    client = signed_in(owner)
    set_public(planted.release(tales), True, None)
    assert "differ by only 3 passages" in retire(3).text
    assert not tales.passages.exclude(retired_on=None)
    assert retire(3, confirmed="").status_code == 302
    planted.release(tales, "v2")
    assert "Visitors would see no scores" in client.get("/b/tales/leaderboard/v2/").text
    assert retire(7).status_code == 302  # ten in all


def test_the_site_claims_no_rules_that_were_never_written(tales, tmp_path):
    for key in (story.REVENGE, story.CURSE):
        story.change(tales, key, story.Edit.WORDING, present_when="", absent_when="")
    planted.release(tales)
    command("publish", "v1", tmp_path)
    said = words(tmp_path / "write-up.html")
    assert "A written rule is lacking for 2 of the 5 tropes." in said
    assert "The publisher wrote, rewrote or imported 3 rules" in said
    assert "Each trope has a written rule" not in said


def test_the_site_says_whose_replies_were_imported_and_put_right(tales, tmp_path):
    release = planted.release(tales)
    rows = [
        {"passage": key, "response": f"Revenge\n{key}"}
        for key in release.passages.values_list("key", flat=True)
    ]
    command("run", "v1", "alpha", "--answers", story.write(tmp_path / "answers.jsonl", rows))
    record_meaning(Answer.objects.get(run__name="alpha", passage__key="ZQs0"), [], None)
    command("publish", "v1", tmp_path / "site")
    said = words(tmp_path / "site/write-up.html")
    assert "The replies of alpha were gathered elsewhere" in said
    assert "For alpha, a person said what 1 reply meant" in said
