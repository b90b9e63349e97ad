import pytest

import bedside as package


def labels(result):
    return result.json["manifest"]["labels"]


def test_labels_are_kept_by_resuming_and_by_regrading(psych, bedside, server):
    first = psych("--name=r", "--label", "version=1.4", "--label", "note = a=b")
    assert labels(first) == {"version": "1.4", "note": "a=b"}
    assert first.json["manifest"]["command"].count("--label") == 2
    server.reset()
    assert labels(psych("--name=r", "--label=team=x")) == labels(first) | {"team": "x"}
    assert server.requests == []
    assert len(labels(psych("--name=r", "--samples=2"))) == 3
    assert len(labels(bedside("regrade", "r", "--judge=openai/judge2", "--json"))) == 3


def test_old_results_never_take_a_new_release_s_label(psych):
    first = psych("--label=version=1").json["run"]
    assert psych("--label=version=1").json["run"] == first
    assert psych("--label=version=2").json["run"] != first
    assert psych("--name", first, "--label=version=2").refused("results of version=1")
    assert package.load(first).manifest["labels"] == {"version": "1"}


@pytest.mark.parametrize("written", ["version", "version=", "=1", "a b=1", "a=\x1b[2J", "v=2"])
def test_a_bad_label_is_refused_before_any_call(psych, server, written):
    assert psych("--label=v=1", "--label", written).refused("label")
    assert server.requests == []
