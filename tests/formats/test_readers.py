import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.samples import PACKED, TALK, TIMED, TURNS, UNTIMED, archive, docx, read, run, textgrid, xlsx
from scribeindex.errors import InputError
from scribeindex.formats.folders import as_output, read_documents
from scribeindex.formats.speech import read_speech
from support import cli, cli_json, registry, write

SAVED = {
    "plain": str.encode,
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "ansi": lambda text: text.rstrip().encode("cp1252"),
    "mac": lambda text: text.replace("\n", "\r").encode(),
}


def srt(*texts):
    return "".join(f"{n}\n00:00:{n:02},000 --> 00:00:{n + 1:02},000\n{text}\n\n" for n, text in enumerate(texts, 1))


@pytest.mark.parametrize("name", [*TIMED, *UNTIMED, *PACKED])
def test_every_format_gives_the_same_text_however_it_was_saved(tmp_path, name):
    contents = [PACKED[name]] if name in PACKED else [save((TIMED | UNTIMED)[name]) for save in SAVED.values()]
    for content in contents:
        [document] = read(tmp_path, name, content)
        speech = read_speech(document.text, document.times, conversation=False)
        assert (document.id, speech.text) == ("a", TALK)
        if name in TIMED:
            starts = {speech.text[timing.start :][:4]: timing.start_seconds for timing in speech.times}
            assert (starts["Kein"], starts["Rami"]) == (1.5, 10)


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.srt", srt("Puls", "120", "-5 Grad, <5 mg, a < b > c"), "Puls 120 -5 Grad, <5 mg, a < b > c"),
        ("a.srt", srt("Allergien: keine", "Diagnose: gut [links]"), "Allergien: keine Diagnose: gut [links]"),
        ("a.txt", "Dr. Roth\nSpeakers:\nHerr Bo\nDr. Roth", "Dr. Roth\nSpeakers:\nHerr Bo\nDr. Roth"),
        ("a.srt", srt("ja", "nein").replace("\n\n", "\n"), "ja nein"),
        ("a.srt", srt("ja\n\nnein", "", "NOTE the dose"), "ja nein NOTE the dose"),
        ("a.srt", srt("danke", "danke", "danke"), "danke danke danke"),
        ("a.srt", srt("<u>ja</u> gut", "ja gut", "ja <u>gut</u>", "<u>ja</u> gut"), "ja gut ja gut"),
        ("a.vtt", "WEBVTT\n00:01.000 --> 00:02.000\nA&amp;B &lt;5\n00:02.000 --> 00:03.000\nR&not", "A&B <5 R&not"),
        ("a.txt", srt("ja"), "ja"),
        ("a.txt", '{"text": "ja", "language": "de"}', "ja"),
        ("a.txt", '{"ja"} [sagt] er', '{"ja"} [sagt] er'),
        ("a.stm", "a 1 A 0 1 < 30 ml\na 1 A 1 2 <5 mg\na 1 A 2 3 <o,f0> <3 cm", "< 30 ml <5 mg <3 cm"),
        ("a.txt", "Patient: Roth\nArzt: Bo\nBefund: gut [Musik]", "Patient: Roth\nArzt: Bo\nBefund: gut [Musik]"),
        ("a.TextGrid", '"ooTextFile" "TextGrid" 0 9 1 "IntervalTier" "A" 0 9 1 ! 2\n1e-05 9 "a ""b"""', 'a "b"'),
        ("a.TextGrid", textgrid(words=[(0, 1, "ja"), (1, 2, "sil")], phones=[(0, 1, "j")]), "ja"),
        ("a.TextGrid", textgrid(A=[(0, 2, "Ja, gut.")], words=[(0, 1, "ja"), (1, 2, "gut")]), "Ja, gut."),
        ("a.trn", "{ um / uh } no { @ / a } fever;tag (s_1)", "um no fever"),
        (
            "a.ctm",
            "a 1 * * <ALT_BEGIN>\na 1 0 1 no\na 1 * * <ALT>\na 1 0 1 know\na 1 * * <ALT_END>\na 1 2 1 <unk>",
            "no",
        ),
        ("a.tsv", 'id\ttext\na\t"Nein" sagt er', '"Nein" sagt er'),
        ("a.csv", 'sep=;\nListe, neu\n;\nID;Text;\na;"x; ""y""\r\nz";\n;;\nSumme;;', 'x; "y"\nz'),
        ("a.csv", "id,text\na,NA", "NA"),
        ("a.json", '{"Text": "ja"}', "ja"),
        ("a.json", "[]", ""),
        ("a.jsonl", '[{"id": "a", "text": "ja"}]', "ja"),
    ],
)
def test_words_stay_and_all_else_goes(tmp_path, name, content, text):
    assert [document.text for document in read(tmp_path, name, content)] == [text]


def test_a_word_document_reads_as_with_all_changes_accepted(tmp_path):
    gone = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"
    symbol, raised = '<w:rFonts w:ascii="Symbol"/>', '<w:vertAlign w:val="superscript"/>'
    body = (
        f"<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{run('Ist ')}<w:ins>{run('nicht ')}</w:ins>"
        f"<w:del><w:r><w:delText>sehr </w:delText><w:br/></w:r></w:del><w:moveFrom>{run('heute ')}</w:moveFrom>"
        f"<w:hyperlink>{run('fiebrig', '<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>')}</w:hyperlink>"
        f"<w:r><w:br/><w:instrText>DATE</w:instrText></w:r>{run('geheim', '<w:vanish/>')}"
        f"<w:moveTo>{run('heute')}</w:moveTo></w:p>"
        f"<w:p>{gone}{run('5 ')}{run('m', symbol)}</w:p><w:p>{run('g, 10')}{run('3', raised)}"
        '<w:r><w:tab/><w:sym w:font="Symbol" w:char="F0B3"/><w:t>2</w:t><w:noBreakHyphen/><w:t>3</w:t></w:r></w:p>'
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{run('alt')}</w:p></w:tc></w:tr>"
        f"<w:tr><w:tc><w:p>{run('links')}</w:p></w:tc><w:tc><w:sdt><w:p>{run('gut')}</w:p></w:sdt></w:tc></w:tr></w:tbl>"
        f"<w:p><mc:Choice>{run('Feld')}</mc:Choice><mc:Fallback>{run('Feld')}</mc:Fallback></w:p>"
    )
    assert read(tmp_path, "a.docx", docx(body))[0].text == "Ist nicht fiebrig\nheute\n5 µg, 10³\t≥2-3\nlinks\ngut\nFeld"


def test_a_workbooks_cells_read_as_they_are_shown(tmp_path):
    rows = [["id", "text", "day"], [7, "a_x000D_\nb", date(2020, 1, 2)], [8.0, 120], ["c"]]
    documents = read(tmp_path, "a.xlsx", xlsx(rows, formats={"A2": "000"}))
    assert [(each.id, each.text, each.line) for each in documents] == [
        ("007", "a\nb", 2),
        ("8", "120", 3),
        ("c", "", 4),
    ]


@given(st.lists(st.text('aß ,;"\t\n|', max_size=8), min_size=1, max_size=4), st.sampled_from(",;|"))
def test_any_table_that_a_spreadsheet_quotes_reads_back(tmp_path, texts, separator):
    rows = [f'r{n}{separator}"{text.replace(chr(34), chr(34) * 2)}"' for n, text in enumerate(texts)]
    documents = read(tmp_path, "a.csv", "\r\n".join([f"id{separator}text", *rows]))
    assert [document.text for document in documents] == [text.strip() for text in texts]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "Größe".encode("utf-16-le"), "not text in UTF-8, UTF-16 or Windows-1252"),
        ("a.txt", '{"error": {"message": "no credit"}}', "reports an error"),
        ("a.txt", '{\n "detail": "Unauthorized"\n}', "no transcript is known in it"),
        ("a.txt", '{"text": "Kein Fie', "not valid JSON"),
        ("a.txt", "<html><head><title>502 Bad Gateway", "a server's error page"),
        ("a.srt", srt("a", "b").replace("00:00:02,000 -->", "00:00:0x,000 -->"), "a.srt:6: these times cannot be read"),
        ("a.srt", srt("a") + "2\nb\n", "a.srt:5: this cue has no line with its times"),
        ("a.srt", "Kein Fieber.", "a.srt:1: this stands in front of the first cue"),
        ("a.vtt", "", "is empty"),
        ("a.TextGrid", textgrid(A=TURNS)[:-30], "cut off"),
        ("a.TextGrid", textgrid(A=TURNS).replace("intervals: size = 2", "intervals: size = 1"), "is a size wrong"),
        ("a.TextGrid", textgrid(de=[(0, 1, "ja")], en=[(0, 1, "yes")]), "cover the same time"),
        ("a.csv", "id,text\na,kein Fieber, kein Husten", "a.csv:2: this row has more cells"),
        ("a.csv", 'id,text\na,"kein\nb,Husten', "a.csv:2: a cell that begins with"),
        ("a.csv", "id,text\na,kein\nFieber", "a.csv:3: this row has no ','"),
        ("a.csv", "id;text\na;#NAME?", "the spreadsheet's error"),
        ("a.csv", "id,text\na," + "x" * 32_767, "cut off"),
        ("a.csv", "id,text,Text\na,b,c", "same name"),
        ("a.csv", "id,sentence,transcript\na,b,c", "either of transcript, sentence"),
        ("a.csv", "a,kein Fieber", "needs the fields or columns 'id' and 'text'"),
        ("a.csv", "start;text\n10.5;a\n1,200;b", "both points and commas"),
        ("a.xlsx", xlsx([["id", "text"], ["a", "=B1"]]), 'a.xlsx:2: "text" is a formula with no result'),
        ("a.xlsx", xlsx([["id", "text"], [date(2020, 1, 2), "x"]]), "by the spreadsheet"),
        ("a.xlsx", PACKED["a.docx"], "no workbook"),
        ("a.docx", PACKED["a.xlsx"], "no Word document"),
        ("a.docx", b"\xd0\xcf\x11\xe0 and so on", "has a password"),
        ("a.docx", archive({"word/document.xml": "<a>"}), "is damaged"),
        ("a.json", '{"text": "a",\n"text": "b"}', "a.json:2: not valid JSON: Detected duplicate key"),
        ("a.json", '{"status": "error", "error": "no audio", "text": ""}', "reports an error: no audio"),
        ("a.json", '{"status": "queued", "audio_url": "x", "text": null}', "has no text"),
        ("a.json", '[{"id": "a", "text": "[{"},\n{"id": "b"}]', 'a.json:2: "text" is missing'),
        ("a.text", "kein Fieber\nviel Husten", "begins with its id"),
        ("a.ref", "kein Fieber", "a.ref:1: a trn line must end in its id"),
        ("a.yaml", "facts:\n\t- a", "in place of tabs"),
        ("a.yaml", "text: [a, b]", "must be text"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, name, content)
    assert message in str(refusal.value)


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Windows-1252"), ("utf-16", "UTF-16"), ("utf-8-sig", None)])
def test_an_encoding_other_than_utf_8_is_named(tmp_path, encoding, name):
    notes = []
    assert read(tmp_path, "a.txt", "38,5°C".encode(encoding), notes)[0].text == "38,5°C"
    assert [f"a.txt: not UTF-8, and read as {name}" in note for note in notes] == ([True] if name else [])


def test_a_manifest_with_both_sides_gives_each_its_own(tmp_path):
    lines = [{"audio_filepath": f"/{name}.wav", "text": "a b", "pred_text": "a c"} for name in ("x/1", "y/1", "x/2")]
    path = write(tmp_path, {"nemo.json": "\n".join(map(json.dumps, lines))}) / "nemo.json"
    result = cli_json("score", path, path, "--metrics", "words")
    assert ([each["id"] for each in result["documents"]], result["words"]["rate"]) == (["/x/1", "/y/1", "2"], 0.5)
    assert as_output(read(tmp_path, "a.csv", "id,reference,text\na,said,heard")[0]).text == "heard"
    with pytest.raises(InputError, match="holds only references"):
        as_output(read(tmp_path, "a.csv", "id,reference,engine\na,said,heard")[0])


def test_a_start_beside_a_unique_id_is_no_time(tmp_path):
    [document] = read(tmp_path, "a.jsonl", '{"id": "n1", "text": "No  cough.", "start": 3, "end": 8}')
    assert (document.id, document.text, document.times) == ("n1", "No  cough.", ())


def test_a_reader_can_be_named_and_a_text_that_needs_it_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"r.txt": "utt1 a b\nutt2 c d", "h.txt": "c x (utt2)\na b (utt1)"}))
    assert cli_json("score", "kaldi:r.txt", "trn:h.txt", "--metrics", "words")["words"]["rate"] == 0.25
    assert "name it as kaldi:r.txt" in cli("score", "r.txt", "h.txt").stderr


def test_a_folder_may_hold_other_formats_of_a_text_and_files_that_are_none(tmp_path):
    files = {"a.txt": "ja", "a.srt": TIMED["a.srt"], "b.json": TIMED["a.seglst"], "speed.json": '{"seconds": 1}'}
    notes = []
    documents = read_documents(write(tmp_path, files), registry(), notes.append)
    assert [(document.id, document.text) for document in documents] == [("a", "ja"), ("b", TALK)]
    assert "a.srt" in notes[0]
    assert "speed.json: not read" in notes[1]


def test_each_channel_of_a_call_is_a_document(shared):
    folder = shared / "data" / "sclite"
    result = cli_json("score", folder / "lvc_ref.stm", folder / "lvc_hyp.ctm", "--metrics", "words")
    assert [document["id"] for document in result["documents"]] == ["2347-a", "2347-b", "3129-a", "3129-b"]


def test_real_subtitles_give_their_words_once(shared):
    documents = read_documents(shared / "data/formats/subtitles/youtube_dl.vtt", registry(), print)
    assert len(documents[0].text.split()) == 8
    for path in (shared / "data/formats/subtitles").glob("*.vtt"):
        text = read_documents(path, registry(), print)[0].text
        assert text
        assert not set(text) & set("<>{}:")
