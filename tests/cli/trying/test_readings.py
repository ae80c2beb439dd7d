import json
import subprocess
import sys


def test_readings_use_the_owners_list_and_say_why_a_text_is_not_read(tmp_path):
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices/pronunciations.toml").write_text('[respellings]\nZorb = "zorbee"')
    done = subprocess.run(
        [sys.executable, "-m", "hostless", "try", "readings", "-", "--data", tmp_path],
        input='{"text": "Dr. Zorb, 1999"}\n{"text": "[Applause]"}',
        capture_output=True,
        text=True,
        check=True,
    )
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"spoken": "Doctor zorbee, nineteen ninety-nine"},
        {"spoken": "", "reason": "it has no words"},
    ]
