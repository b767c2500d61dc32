from playwright.sync_api import expect

from tests.browser.conftest import go, join, serious_violations
from tests.support import story
from tests.support.studio import QUALITY, TASK, Studio


def test_run_a_suite_rate_pairs_by_keyboard_and_read_the_leaderboard(install, new_page, model_server):
    Studio(model_server).bias = {("cedar", "cedar"): 12}
    tasks = story.write(install.folder / "tasks.jsonl", [TASK])
    options = f"'--api-base', '{model_server.url}', '--price-in=1', '--price-out=1'"
    install.seed(
        f"story.command('writing', 'import', 'mine', 'tasks', '{tasks}')",
        "Metric.objects.exclude(key='hook').update(is_retired=True)",
        *(f"story.command('model', 'add', '{name}', 'openai/{name}', {options})" for name in QUALITY),
        *(f"story.command('writing', 'entry', 'mine', '{name}', '{name}')" for name in ("amber", "birch")),
    )
    page = join(new_page(), install.serve().link, "owner")
    go(page, "Results", "Judged tracks")
    page.get_by_role("link", name="mine").click()
    page.get_by_role("link", name="Tasks, metrics and entries").click()
    page.get_by_role("link", name="Import and export").click()
    page.get_by_label("File", exact=True).set_input_files(tasks)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported: 0 tasks added, 0 changed, 1 unchanged")).to_be_visible()
    page.get_by_role("link", name="See what is next").click()
    page.get_by_role("link", name="Tasks, metrics and entries").click()
    page.get_by_role("link", name="Add an entry").click()
    page.get_by_label("Name").fill("cedar")
    page.get_by_label("Model").select_option(label="cedar")
    page.get_by_role("button", name="Save").click()
    page.get_by_label("This suite").get_by_role("link", name="Leaderboard").click()
    for name in QUALITY:
        page.get_by_role("group", name="Judges").get_by_label(name).check()
    page.get_by_role("button", name="See the price").click()
    expect(page.get_by_role("row", name="In all")).to_contain_text("60")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#progress")).to_have_count(0, timeout=120_000)
    expect(page.locator(".ranking tbody th")).to_have_text(list(QUALITY))
    expect(page.get_by_alt_text("Score against cost")).to_have_js_property("naturalWidth", 480)

    page.get_by_role("link", name="Rate pairs").click()
    problems, order = serious_violations(page), ["otter", "heron", "vole"]
    for rated in range(6):
        expect(page.get_by_text(f"You have rated {rated} pair")).to_be_visible()
        page.wait_for_load_state()
        a, b = (
            next(
                n
                for n, tell in enumerate(order)
                if tell in page.get_by_role("region", name=side, exact=True).inner_text()
            )
            for side in "AB"
        )
        page.keyboard.press("t" if rated == 5 else "a" if a < b else "b")
    expect(page.get_by_text("You have rated 6 pairs")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 600})
    draft, buttons = page.get_by_role("region", name="B", exact=True).bounding_box(), page.locator(".choices")
    assert buttons.bounding_box()["y"] >= draft["y"] + draft["height"]
    page.set_viewport_size({"width": 1280, "height": 800})

    page.get_by_label("This suite").get_by_role("link", name="Leaderboard").click()
    expect(page.locator(".ratings tbody th")).to_have_text(list(QUALITY))
    problems += serious_violations(page)
    page.get_by_role("link", name="Judges", exact=True).click()
    expect(page.get_by_role("row").filter(has_text="favours its own")).to_contain_text("of the family cedar")
    expect(page.locator("#with-people-mine").get_by_role("row", name="birch")).to_contain_text("1.00")
    problems += serious_violations(page)

    page.get_by_role("link", name="Tasks, metrics and entries").click()
    page.get_by_role("link", name="weir").click()
    page.get_by_label("Brief").fill("Describe the lock.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#effect")).to_contain_text("15 drafts and 45 marks no longer count")
    problems += serious_violations(page)
    page.get_by_role("button", name="Save all the same").click()
    expect(page.get_by_text("Describe the lock.")).to_be_visible()
    assert problems == []
