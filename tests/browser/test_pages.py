"""The pages with the demo's data in them."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.conftest import go, join, serious_violations

PATHS = (
    *("../../", "../../benchmarks/new/", "../../models/", "plan/", "passages/add/", "passages/to-write/"),
    *("agreement/?table=tropes", "leaderboard/demo-1/?split=demo", "releases/demo-2/recheck/"),
    *("", "vocabulary/", "vocabulary/2/", "vocabulary/2/edit/", "vocabulary/starter/", "vocabulary/checks/"),
    *("agreement/?table=coverage", "agreement/?table=time", "agreement/passages/", "adjudicate/inbox/"),
    *("runs/6/", "runs/probes/", "runs/probes/1/", "runs/plays/", "results/6/", "results/6/review/"),
    *("results/6/compare/?with=7", "transcripts/500/", "releases/demo-1/doubts/"),
    *("passages/write/?trope=2", "passages/1/edit/", "passages/permissions/", "passages/risks/"),
    *("passages/text-files/", "passages/excerpts/", "passages/reddit/"),
    *("passages/rotation/", "releases/demo-1/publish/", "releases/demo-1/rerun/", "../../audit/"),
    *(f"releases/demo-1/publish/preview/{name}.html" for name in ("index", "write-up")),
    *("judged/", "judged/rubrics/simple-tasks/", "judged/rubrics/simple-tasks/files/", "../../gptscore/"),
    *("judged/writing/column/setup/", "judged/writing/column/metrics/1/", "../../gptscore/correlate/"),
    *("passages/closed/", "vocabulary/2/sharpen/?passage=d035", "passages/1/twins/write/"),
    *("releases/demo-1/difficulty/", "releases/demo-1/recheck/"),
    *("vocabulary/searches/", "adjudicate/settled/", "adjudicate/stuck/", "team/2/packs/"),
    *("label/welcome/", "label/mine/", "team/practice/2/"),
    *("passages/", "passages/1/", "label/", "agreement/", "adjudicate/", "adjudicate/36/", "releases/"),
    *(
        "releases/demo-1/",
        "runs/",
        "leaderboard/",
        "files/",
        "settings/",
        "team/",
        "team/2/",
        "../../people/",
    ),
)
UNPLAIN = re.compile(r"(?i)\bdecoys?\b|plausible but absent|\bp-[0-9a-f]{10}\b|\bmeaning \d|prompt v\d")


def test_every_page_is_accessible_and_fits_wide_and_light_or_narrow_and_dark(install, new_page):
    install.run("demo")  # first, so that its rows have the numbers in the paths
    server = install.serve("--no-worker")
    page, problems = join(new_page(), server.link, "owner"), []
    for scheme, width in (("light", 1280), ("dark", 360)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        for path in PATHS:
            assert page.goto(f"{server.url}/b/demo/{path}").ok
            expect(page.locator(".htmx-request:not(#figures)")).to_have_count(0)
            problems += serious_violations(page)
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                problems.append((page.url, "wider than the window"))
            problems += [(page.url, word) for word in UNPLAIN.findall(page.locator("body").inner_text())]
    assert problems == []


def test_an_owner_picks_tropes_edits_them_and_takes_them_through_a_spreadsheet(install, new_page, tmp_path):
    server = install.serve("--no-worker", "--no-demo")
    page = join(new_page(), server.link, "owner")
    page.get_by_role("link", name="Start your own").click()
    page.get_by_label("Name", exact=True).fill("Mine")
    page.get_by_role("button", name="Create benchmark").click()
    page.get_by_role("link", name="Choose your tropes").click()
    page.get_by_label("Tick everything").check()
    page.get_by_label("Tick everything").uncheck()
    page.get_by_text("Heroes and mentors", exact=True).click()
    page.locator("details[open]").get_by_label("All of these").check()
    page.get_by_label("The Mentor", exact=True).check()
    page.get_by_label("Search the starter list").fill("getting even")
    page.locator("#found").get_by_label("Revenge", exact=True).check()
    page.get_by_role("button", name="Add the ticked tropes").click()
    expect(page.get_by_text("Added 16 tropes")).to_be_visible()

    go(page, "Tropes")
    page.get_by_label("Search the tropes").fill("teaching dangerous")
    expect(page.get_by_text("1 trope matches")).to_be_visible()
    page.get_by_role("link", name="Mentor Occupational Hazard").click()
    page.get_by_role("link", name="Edit").click()
    expect(page.locator("#impact")).to_contain_text("no reading has been made")
    page.get_by_label("Absent when").fill("The teacher survives.")
    page.get_by_label("a change of meaning:").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".history li").first).to_contain_text("Change of meaning")
    expect(page.locator(".history ins").last).to_contain_text("survives.")

    page.get_by_role("link", name="Cut").click()
    page.get_by_label("Why it is cut").fill("Too sad.")
    page.get_by_role("button", name="Cut it").click()
    expect(page.get_by_text("Cut: Too sad.")).to_be_visible()
    page.get_by_role("button", name="Restore").click()
    page.get_by_role("link", name="Merge").click()
    page.get_by_label("Merge it into").fill("the mentr")
    page.get_by_role("option", name="The Mentor").first.click()
    page.get_by_role("button", name="Merge").click()
    expect(page.get_by_text("Merged into this one")).to_be_visible()

    go(page, "Tropes", "Import and export")
    page.get_by_label("Format").select_option("csv")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as exported:
        rows = [[cell if cell != "Revenge" else "Payback" for cell in row] for row in csv.reader(exported)]
    with (tmp_path / "edited.csv").open("w", encoding="cp1252", newline="") as edited:
        csv.writer(edited, delimiter=";").writerows(rows)
    page.get_by_label("File", exact=True).set_input_files(tmp_path / "edited.csv")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("nothing stored yet: 0 tropes added, 1 changed, 15 unchanged")).to_be_visible()
    expect(page.locator("#report del")).to_have_text("Revenge")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported: 0 tropes added, 1 changed")).to_be_visible()

    go(page, "Tropes", "Printable guide")
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="Payback")).to_be_visible()
    expect(page.locator("article")).to_have_count(15)
    expect(page.locator(".masthead")).to_be_hidden()
