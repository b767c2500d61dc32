import threading

from playwright.sync_api import expect

from tests.browser.conftest import go, join, serious_violations
from tests.evaluation.judged.test_rubrics import script
from tests.support.install import eventually


def test_label_cases_edit_the_rubric_and_see_what_it_fixed(install, new_page, model_server):
    install.seed(
        "story.make_benchmark()",
        f"story.command('model', 'add', 'm', 'openai/m', '--api-base', '{model_server.url}')",
    )
    script(model_server, "It is 4.", "It is four.", "It is five.")
    page = join(new_page(), install.serve().link, "owner")
    go(page, "Results", "Judged tracks")
    page.get_by_role("link", name="Add a rubric suite").click()
    page.get_by_label("Name").fill("Sums")
    page.get_by_role("button", name="Create suite").click()
    page.get_by_role("link", name="Add a question").click()
    for label, text in {
        "Id": "sum",
        "Question": "What is 2+2?",
        "PASS when": "It says 4.",
        "FAIL when": "Else.",
    }.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_role("button", name="Save").click()
    page.get_by_label("m", exact=True).check()
    page.get_by_label("Judge", exact=True).select_option(label="m")
    page.get_by_label("Answers to each question").fill("3")
    page.get_by_role("button", name="See the price").click()
    expect(page.get_by_role("row", name="In all")).to_contain_text("6")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("link", name="1 of 3")).to_be_visible(timeout=90_000)
    problems = serious_violations(page)

    page.get_by_role("link", name="Label answers").click()
    problems += serious_violations(page)
    for left in (3, 2, 1):
        expect(page.get_by_text(f"{left} to go")).to_be_visible()
        page.wait_for_load_state()
        page.keyboard.press("f" if "five" in page.locator("#answer").inner_text() else "p")
    page.get_by_role("link", name="See how the judge did").click()
    expect(page.locator("#drift")).to_contain_text("right on 2 of 3")

    page.get_by_role("link", name="sum", exact=True).click()
    page.get_by_label("PASS when").fill("It says 4 or four.")
    page.set_viewport_size({"width": 390, "height": 600})
    page.get_by_label("Judge", exact=True).select_option("")
    page.get_by_role("button", name="Save and test").click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_label("Judge", exact=True).select_option(label="m")
    page.get_by_role("button", name="Save and test").click()
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#version-2")).to_contain_text("This edit fixed 1 and broke 0", timeout=60_000)
    expect(page.locator("#version-2")).to_contain_text("It is four.")
    problems += serious_violations(page)
    page.get_by_role("link", name="Sums").click()
    page.frame_locator("iframe").get_by_text("sum", exact=True).click()
    expect(page.get_by_text("judge: PASS")).to_have_count(2)
    assert problems + serious_violations(page) == []


def test_a_stopped_run_is_priced_anew_and_keeps_a_typed_budget(install, new_page, model_server):
    install.seed(
        "story.make_benchmark()",
        f"story.command('model', 'add', 'm', 'openai/m', '--api-base', '{model_server.url}', '--price-in=1', "
        "'--price-out=1')",
        "story.command('rubrics', 'load', 'simple-tasks')",
    )
    let_go = threading.Event()
    model_server.answer = lambda message: let_go.wait(120) and "Four."
    page = join(new_page(), install.serve().link, "owner")
    go(page, "Results", "Judged tracks")
    page.locator(".listing a").first.click()
    page.get_by_label("m", exact=True).check()
    page.get_by_label("Judge", exact=True).select_option(label="m")
    page.get_by_role("button", name="See the price").click()
    page.get_by_role("button", name="Start").click()
    eventually(lambda: model_server.requests)
    page.get_by_role("button", name="Stop").click()
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_label("Budget").fill("5")
    expect(page.locator("#price")).to_contain_text("with the provider already")
    let_go.set()
    expect(page.locator("#price")).not_to_contain_text("with the provider already", timeout=30_000)
    expect(page.get_by_label("Budget")).to_have_value("5")
