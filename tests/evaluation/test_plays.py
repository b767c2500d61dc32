import pytest
from django.core.management import CommandError
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score

from evaluation.grading.plays import PLAYS, SAID, parse_play, score_plays
from evaluation.grading.replies import Reply
from evaluation.plays.models import PlayRun
from tests.support import story
from tests.support.story import CURSE, HAZARD, REVENGE, command
from tropebench.accounts.models import AuditEvent


@pytest.mark.parametrize(
    ("text", "play"),
    [
        ('Not straight.\n```json\n{"play": "Subverted"}\n```', "subverted"),
        ("**Inverted**: the roles are swapped, so it is not straight.", "inverted"),
        ("<think>It is inverted.</think>Played straight.", "straight"),
        ("It is set up and denied.\n\nAnswer: subverted", "subverted"),
        ("The trope is not inverted. It is played straight here.", "straight"),
        ("It is straight, subverted or inverted.", "unusable"),
        ("Straight away, the fisherman dies.", "unusable"),
        ("", "unusable"),
    ],
)
def test_reading_a_play(text, play):
    assert parse_play(Reply(text)) == play


@given(st.lists(st.tuples(st.sampled_from(PLAYS), st.sampled_from(SAID)), min_size=1, max_size=20))
def test_macro_f1_is_scikit_learns_over_the_plays_that_have_gold(pairs):
    gold, said = zip(*pairs, strict=True)
    found = score_plays([(n, *pair) for n, pair in enumerate(pairs)]).macro_f1.value
    assert found == pytest.approx(
        f1_score(gold, said, labels=sorted(set(gold)), average="macro", zero_division=0)
    )


def release_with(benchmark, ann, ben, bens_curse):
    for reader, curse in ((ann, "inverted"), (ben, bens_curse)):
        story.read(benchmark, reader, "fisherman", HAZARD)
        story.read(benchmark, reader, "miller", **{REVENGE: "subverted"})
        story.read(benchmark, reader, "bus", **{CURSE: curse})
    command("release", "v1", "--gate", "off")


@pytest.mark.django_db(transaction=True)
def test_scored_labels_go_to_a_hosted_model_only_on_record(
    benchmark, ann, ben, add, model_server, worker_here, admin, signed_in
):
    release_with(benchmark, ann, ben, "inverted")
    model_server.answer = lambda message: "straight" if "fisherman" in message else "subverted"
    add()
    with pytest.raises(CommandError, match="--reveal-labels"):
        command("plays", "v1", "m")
    assert model_server.requests == []

    found = command("plays", "v1", "m", "--reveal-labels", "--json")
    assert (found["macro_f1"], found["always_straight"]) == pytest.approx(((1 + 2 / 3) / 3, 0.5 / 3))
    assert found["confusion"] == {
        "straight": [1, 0, 0, 0],
        "subverted": [0, 1, 0, 0],
        "inverted": [0, 1, 0, 0],
    }
    assert AuditEvent.objects.filter(action="labels.revealed").count() == 1
    assert "was confirmed" in signed_in(admin).get(PlayRun.objects.get().get_absolute_url()).text
    assert "always straight" in signed_in(admin).get("/b/tales/leaderboard/v1/").text
    assert {row["kind"] for row in command("leaderboard", "v1", "--json")["rows"]} == {"baseline"}


@pytest.mark.django_db(transaction=True)
def test_the_task_has_its_own_gate(benchmark, ann, ben, add, worker_here):
    release_with(benchmark, ann, ben, "present")
    add()
    with pytest.raises(CommandError, match=r"agreement on plays is 0\.50"):
        command("plays", "v1", "m", "--reveal-labels")
    assert command("plays", "v1", "m", "--reveal-labels", "--gate", "off", "--json")["status"] == "complete"
