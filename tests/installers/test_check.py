import sys

import freezing
import pytest


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Checks a stand-in for the game, which exits with 0 after writing the report that it is given."""
    monkeypatch.setattr(freezing, "ROOT", tmp_path)
    monkeypatch.setattr("tools.ROOT", tmp_path)

    def check(report):
        script = f"import sys; open(sys.argv[-1], 'w').write({report!r})" if report else ""
        freezing.check([sys.executable, "-c", script], {}, tmp_path)

    return check


@pytest.mark.parametrize("report", ['{"ok": false}', None])
def test_only_a_new_report_of_ok_passes(check, report):
    check('{"ok": true}')
    with pytest.raises(SystemExit, match="failed its check"):
        check(report)
