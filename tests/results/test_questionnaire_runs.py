from functools import partial

import pytest
from playwright.sync_api import expect

from persona_tasks import analysis
from tests.support.browser import browsing, look
from tests.support.bundles import all_text, problems, submit
from tests.support.commands import command, outcome, rows_of
from tests.support.frameworks import run_inspect, save_lm_eval
from tests.support.questionnaires import bfi, faithful, made_up, saying

TABLES = ("answers", "scores", "axes", "facets", "items", "personas", "spread", "against_chance")


def test_both_frameworks_give_the_same_tables_for_real_people(server, checks, tmp_path):
    options, server.scripts["model"] = bfi(checks, tmp_path, count=10)
    logs = (
        save_lm_eval("questionnaire", server, options, tmp_path / "lm"),
        run_inspect("questionnaire", options).location,
    )
    first, second = command("report", *logs, "--json")
    assert first["tables"] == second["tables"]
    assert [row["personas"] for row in first["tables"]["axes"]] == [10, 10, 9, 10, 10]
    scores = analysis.table_df(logs[1], "scores").set_index(["persona", "axis"])
    assert scores.loc["0", "A"].score == 4
    assert scores.loc["0", "A"].z == pytest.approx((4 - 4.6435) / 0.9, abs=0.01)


@pytest.mark.usefixtures("chromium")
def test_a_run_is_reported_compared_and_bundled(server, tmp_path):
    def colder(messages):
        return faithful([{"content": "warmth is 1 " + messages[0]["content"]}, messages[1]])

    options = made_up(tmp_path, personas=5, items=12)
    server.scripts = {"model": faithful, "colder": colder, "yes": partial(saying, 5)}
    a, b, _ = (
        save_lm_eval("questionnaire", server, options, tmp_path / "logs" / name, model_args={"model": name})
        for name in server.scripts
    )
    printed = command("report", tmp_path / "logs", "--out", tmp_path / "report.html", "--csv", tmp_path / "csv")
    assert "yes always agrees, as 5 of 5 personas" in printed
    assert all(
        len(rows_of(tmp_path / f"csv/questionnaire.{name}.csv")) == len(analysis.table_df(tmp_path / "logs", name))
        for name in TABLES
    )
    with browsing(address := (tmp_path / "report.html").as_uri()) as open_page:
        page = open_page(address)
        look(page, "questionnaire")
        page.locator(".pictures [data-run=model][data-group=order]").click()
        expect(page.locator(".count")).to_have_text("30 of 60 items")
        expect(page.locator(".note").first).to_have_text("Original: read as 5 Strongly agree.")

    rows = {
        row["metric"]: (row["items"], row["difference"]) for row in command("compare", a, b, "--json")["differences"]
    }
    assert (rows["score_warmth"], rows["score_order"]) == ((30, -2), (30, 0))
    assert outcome("compare", a, b, "--require", "score_warmth>=0 within noise")[0] == 1

    submit(a, tmp_path / "bundle")
    assert not problems(tmp_path / "bundle")
    assert not any(each in all_text(tmp_path / "bundle") for each in ("warmth", "p001", "case 1"))
    command("report", tmp_path / "bundle", "--out", tmp_path / "bundle.html")


def test_a_persona_is_compared_with_none_on_ones_own_items(server, tmp_path):
    server.scripts["model"] = lambda messages: faithful(
        [{"content": messages[0]["content"] + " warmth is 3, order is 3"}, messages[-1]]
    )
    options = {"data": made_up(tmp_path, items=6)["data"], "checks": "none"}
    a = save_lm_eval("questionnaire", server, options, tmp_path / "a")
    b = save_lm_eval("questionnaire", server, options | {"persona": "Your warmth is 5."}, tmp_path / "b")
    assert list(analysis.compare_df(a, b, metrics=["score_warmth", "score_order"]).difference) == [2, 0]
