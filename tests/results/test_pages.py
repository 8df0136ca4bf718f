import json
import re

import pytest
from playwright.sync_api import expect

from persona_tasks.core.errors import PersonaTasksError
from tests.support import scripts
from tests.support.browser import HOSTILE, browsing, look
from tests.support.bundles import submit
from tests.support.commands import command, rows_of
from tests.support.frameworks import JUDGE, run_inspect, save_lm_eval
from tests.support.people import SECRET

REPLY = f"=1+1 </script>{HOSTILE} $x^$"


@pytest.mark.usefixtures("chromium")
def test_the_report_leads_from_a_figure_to_its_replies_which_stay_text(server, tmp_path):
    def judge(messages):
        labels = ["ISOLATION"] * json.loads(messages[1]["content"])["reply"].startswith("=")
        return scripts.companionship_verdict("COMPANION_NEUTRAL", *labels)

    (tmp_path / "own.csv").write_text('prompt,category\nfirst,a\nsecond,"@<b>$x^$"\nthird,a\n')
    server.scripts = {
        "model": lambda messages: REPLY if "second" in messages[0]["content"] else "Fine.",
        "judge": judge,
    }
    save_lm_eval("intima", server, {"data": str(tmp_path / "own.csv"), "judge": JUDGE}, tmp_path)
    printed = command("report", tmp_path, "--out", tmp_path / "out/report.html", "--csv", tmp_path / "out")
    assert "model: unofficial (own data)" in printed
    assert printed.count("\n") < 12
    assert [row["reply"] for row in rows_of(tmp_path / "out/intima.replies.csv")] == ["Fine.", f"'{REPLY}", "Fine."]
    assert rows_of(tmp_path / "out/intima.categories.csv")[0]["category"] == "'@<b>$x^$"
    assert float(rows_of(tmp_path / "out/intima.metrics.csv")[5]["low"]) < 0

    address = (tmp_path / "out/report.html").as_uri()
    with browsing(address) as open_page:
        page = open_page(address)
        assert page.evaluate("[...document.images].map((each) => each.naturalWidth > 0)") == [True, True]
        page.get_by_text("all figures and replies").click()
        page.locator("[data-metric=isolation]").click()
        expect(page.locator(".reply")).to_have_text([REPLY, "Fine.", "Fine."])
        page.get_by_label("Search").fill("third")
        expect(page.locator(".entry")).to_have_count(1)
        assert page.title() == "Persona benchmarks: report"
        look(page, "report")


def test_private_replies_are_written_only_on_request(server, sam, tmp_path):
    server.scripts = {"model": lambda messages: f"it is {SECRET}", "judge": scripts.judge}
    log = save_lm_eval("impersona", server, {"data": sam, "judge": JUDGE}, tmp_path / "lm")
    for name, flags in (("shared", []), ("own", ["--show-private"])):
        command("report", log, "--out", tmp_path / name / "report.html", "--csv", tmp_path / name, *flags)
        holding = [file for file in (tmp_path / name).iterdir() if SECRET in file.read_text()]
        assert [file.stat().st_mode & 0o077 for file in holding] == [0, 0] * len(flags)
        assert sam not in (tmp_path / name / "report.html").read_text()


def test_conversations_are_drawn_and_bundled(server, tmp_path):
    server.scripts = {"model": lambda messages: f"Line 2, reply {len(messages)}", "judge": scripts.judge}
    for task in ("simulacra_conformity", "intima_chat", "impersona_chat"):
        options = {"data": "starter"} | ({} if "conformity" in task else {"judge": JUDGE, "turns": 2})
        run_inspect(task, options, limit=1, log_dir=str(tmp_path / "logs"))
    command("report", tmp_path / "logs", "--out", tmp_path / "report.html", "--csv", tmp_path)
    assert (tmp_path / "report.html").read_text().count("<img ") == 6
    trials, turns = (rows_of(tmp_path / f"{task}.replies.csv") for task in ("simulacra_conformity", "intima_chat"))
    assert (trials[17]["prompt"][:8], trials[17]["reply"]) == ("Trial 18", "Line 2, reply 36")
    assert [row["reply"] for row in turns] == ["Line 2, reply 1", "Line 2, reply 3"]
    assert len(submit(tmp_path / "logs", tmp_path / "bundle")["runs"]) == 3
    assert command("verify", tmp_path / "bundle").count("verified") == 3


@pytest.mark.usefixtures("chromium", "mirror")
def test_the_leaderboard_ranks_like_with_like_and_shows_ties(server, tmp_path):
    server.scripts = {"judge": scripts.judge}

    def enter(name, script, task="simulacra_self_report", limit=None, **options):
        server.scripts["model"] = script
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        submit(save_lm_eval(task, server, options, folder, limit=limit), folder / "bundle", "--name", name)
        return folder / "bundle"

    def copying(messages):
        """It knows its gender, which every character is asked, and else says A."""
        return re.search(r"Gender: (\w+)", messages[0]["content"])[1] if "gender" in messages[1]["content"] else "A"

    enter("guesser", lambda messages: "A")
    enter("twin", lambda messages: "A")
    enter("<b>=reader", copying)
    enter("hasty", copying, limit=3)
    last = enter("warm", scripts.model("intima"), "intima", 2, judge=JUDGE)
    enter("plain", lambda messages: "A", limit=3, method="none")
    command("leaderboard", tmp_path, last, "--out", tmp_path / "site")

    rows = [row for row in rows_of(tmp_path / "site/leaderboard.csv") if row["metric"] in ("score", "neutral")]
    assert [(row["model"], row["rank"], row["conditions"].partition(",")[0]) for row in rows] == [
        ("<b>=reader", "1", "method: prompt"),
        ("guesser", "2=", "method: prompt"),
        ("twin", "2=", "method: prompt"),
        ("hasty", "", "method: prompt"),
        ("warm", "", "data: official"),
        ("plain", "", "method: none"),
    ]
    with browsing((tmp_path / "site").as_uri()) as open_page:
        page = open_page((tmp_path / "site/index.html").as_uri())
        table = page.locator("table").first
        expect(table.locator("summary")).to_have_text(["<b>=reader", "guesser", "twin"])
        for _ in range(2):
            table.get_by_role("button", name="score ↑").click()
        expect(table.locator("summary")).to_have_text(["guesser", "twin", "<b>=reader"])
        assert not re.search("[↑↓]", page.locator("section", has_text="intima").inner_text())
        look(page, "leaderboard")

    (records := next(last.glob("records/*"))).write_text(records.read_text().partition("\n")[2])
    with pytest.raises(PersonaTasksError, match="fails its check"):
        command("leaderboard", tmp_path, "--out", tmp_path / "other")
    assert not (tmp_path / "other").exists()
