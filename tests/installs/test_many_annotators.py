import random
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support import story
from tests.support.desk import Desk

READERS, PASSAGES = 20, 100


def test_twenty_annotators_at_once_give_every_passage_exactly_two_readings(install):
    install.seed(
        f"b = story.make_benchmark(passages=story.many_passages({PASSAGES}))",
        "story.configure(b, second_look=True)",
        "hashed = story.person('first', 'annotator').password",
        f"people = [User(username=f'r{{n}}', password=hashed, is_annotator=True) for n in range({READERS})]",
        "b.annotators.add(*User.objects.bulk_create(people))",
    )
    server = install.serve("--no-worker")

    def sit_down(number):
        client = httpx.Client(base_url=server.url, trust_env=False, timeout=120)
        client.event_hooks["response"] = [
            lambda response: response.is_redirect or response.raise_for_status()
        ]
        token = client.get("/sign-in/").cookies["tropebench_csrf"]
        client.post(
            "/sign-in/",
            data={"username": f"r{number}", "password": story.PASSWORD, "csrfmiddlewaretoken": token},
        )
        client.headers["X-CSRFToken"] = client.cookies["tropebench_csrf"]
        return client

    def work(client):
        desk = Desk(client.get, lambda path, body: client.post(path, json=body))
        for _ in range(4 * PASSAGES):
            if desk.kind == "look":
                desk.submit(dict.fromkeys(desk.questions, "absent"))
            elif desk.kind == "reading":
                desk.save({f"mark:{random.choice([story.CURSE, story.REVENGE])}": "present"})
                desk.submit()
            else:
                return

    with ThreadPoolExecutor(READERS) as pool:
        clients = list(pool.map(sit_down, range(READERS)))
        for _ in range(2):  # those who finished early come back for their second looks
            list(pool.map(work, clients))

    readings = install.ask("list(Reading.objects.values_list('kind', 'version', 'reader'))")
    for kind in ("first", "second_look"):
        pairs = [(version, reader) for of_kind, version, reader in readings if of_kind == kind]
        assert len(set(pairs)) == len(pairs) == 2 * PASSAGES
        assert {sum(version == other for other, _ in pairs) for version, _ in pairs} == {2}
    assert "ERROR" not in server.log.read_text()
