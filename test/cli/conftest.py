import pytest

from pop_net_ros.cli.main import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs `pop-net` in this process, in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as exit_:
            main(list(map(str, arguments)))
        output = capsys.readouterr()
        assert code is None or exit_.value.code == code, output.err
        return output

    return run
