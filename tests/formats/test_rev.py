import pytest

from formats.samples import read
from scribeindex.errors import InputError
from support import cli_json

HEADER = "token|speaker|ts|endTs|punctuation|prepunctuation|case|tags\n"


def test_tokens_keep_their_order_punctuation_and_times(tmp_path):
    rows = 'Take|1|0.5|0.9||"|UC|[]\n<inaudible>|1|||||LC|[]\n20|1|||||CA|[]\nmg|2|0.1|0.3|."||LC|[]\n'
    [document] = read(tmp_path, "a.nlp", HEADER + rows)
    assert document.text == '"Take 20 mg."'
    assert [(document.text[each.start : each.end], each.start_seconds) for each in document.times] == [
        ('"Take', 0.5),
        ('mg."', 0.1),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Take|1|0.5\n", "a.nlp:1: an NLP file begins with a header"),
        (HEADER + "Take|1|0.5\n", "a.nlp:2: this line has 3 cells, and the header 8"),
        (HEADER + "Take|1|soon|||||\n", "a.nlp:2: 'soon' is no time"),
    ],
)
def test_a_broken_file_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "a.nlp", content)


def test_earnings_calls_score_from_their_own_files(shared):
    folder = shared / "data" / "earnings21"
    options = ["--language", "en", "--track", "general-dictation", "--metrics", "words"]
    result = cli_json("score", folder / "references", folder / "outputs" / "rev-espnet", *options)
    assert len(result["documents"]) == 5
    assert 0.05 < result["words"]["rate"] < 0.2
