"""One short talk in every format. All of it is a fixture."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from scribeindex.formats.folders import read_documents
from support import registry, write

TURNS = [(1.5, 3.0, "Kein Fieber, Größe gut."), (10.0, 12.25, "Ramipril 5 mg.")]
TALK = "Kein Fieber, Größe gut. Ramipril 5 mg."
# The later turn stands first wherever a format allows it.
LATER_FIRST = TURNS[::-1]


def read(folder, name, content, notes=None):
    return read_documents(write(folder, {name: content}) / name, registry(), ([] if notes is None else notes).append)


def archive(parts):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return buffer.getvalue()


def word_xml(body):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return f'<w:document xmlns:w="{namespace}" xmlns:mc="mc"><w:body>{body}</w:body></w:document>'


def docx(body):
    return archive({"word/document.xml": word_xml(body)})


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def odt(body, styles=None):
    kinds = {"office": "office", "text": "text", "style": "style", "draw": "drawing"}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{kind}:1.0"' for key, kind in kinds.items())
    style = '<style:style style:name="{}" style:family="text"><style:text-properties {}/></style:style>'.format
    automatic = "".join(style(*each) for each in (styles or {}).items())
    content = f"<office:automatic-styles>{automatic}</office:automatic-styles><office:body><office:text>{body}"
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {spaces}>{content}</office:text></office:body>"
            "</office:document-content>",
            "styles.xml": f"<office:document-styles {spaces}/>",
        }
    )


def pdf(*pages):
    """A page is its lines, each with its height, or else its drawing commands."""
    font = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >>"
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for page in pages:
        lines = page if isinstance(page, str) else " ".join(f"BT /F 12 Tf 72 {y} Td ({x}) Tj ET" for y, x in page)
        layout = f"/MediaBox [0 0 595 842] /Resources << {font} >> /Contents {len(objects) + 2} 0 R"
        objects += [
            f"<< /Type /Page /Parent 2 0 R {layout} >>",
            f"<< /Length {len(lines)} >>\nstream\n{lines}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF".encode("cp1252")


def xlsx(*sheets, formats=None):
    from openpyxl import Workbook

    book, buffer = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for cell, code in (formats or {}).items():
            sheet[cell].number_format = code
    book.save(buffer)
    return buffer.getvalue()


def textgrid(**tiers):
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "xmin = 0", "xmax = 20", "tiers? <exists>"]
    lines += [f"size = {len(tiers)}", "item []:"]
    for number, (name, intervals) in enumerate(tiers.items(), 1):
        lines += [f"item [{number}]:", 'class = "IntervalTier"', f'name = "{name}"', "xmin = 0", "xmax = 20"]
        lines.append(f"intervals: size = {len(intervals)}")
        for index, (start, end, text) in enumerate(intervals, 1):
            lines += [f"intervals [{index}]:", f"xmin = {start}", f"xmax = {end}", f'text = "{text}"']
    return "\n".join(lines) + "\n"


def _lines(template, turns=LATER_FIRST):
    return "".join(template.format(*turn) + "\n" for turn in turns)


_WORDS = [(start + index / 4, word) for start, _, text in TURNS for index, word in enumerate(text.split())]
_SEGMENTS = [{"start": start, "end": end, "text": f" {text}"} for start, end, text in TURNS]

TIMED = {
    "a.srt": "2\n00:00:10,000 --> 00:00:12,250\n{\\an8}Speaker 2: Ramipril\n5 mg.\n\n"
    "1\n00:00:01,500 --> 00:00:03,000\n- Kein <i>Fie</i>ber, [Musik] Größe gut.\n",
    "a.vtt": "WEBVTT\n\nNOTE nicht\ngesagt\n\neins\n00:01.500 --> 00:03.000 align:start\n"
    "<v Dr. A>Kein Fieber,&nbsp;Größe gut.</v>\n\n00:10.000 --> 00:12.250\nRamipril 5 mg.\n\nNOTE Ende\n",
    "a.TextGrid": textgrid(
        Arzt=[(0, 10, ""), (10, 12.25, "<UNSURE>Ramipril 5 mg</UNSURE>.")], Gast=[TURNS[0], (3, 4, "<UNIN/>")]
    ),
    "a.stm": ";; no words\n" + _lines("a 1 spk{0} {0} {1} <o,f0,male> {2}"),
    "a.ctm": _lines("a 1 {0} 0.25 {1} 0.9", _WORDS[::-1]),
    "a.seglst": json.dumps(
        [{"session_id": "a", "speaker": "B", "start_time": s, "end_time": e, "words": t} for s, e, t in LATER_FIRST]
    ),
    "a.json": json.dumps({"segments": _SEGMENTS}, indent=1),
    "a.tsv": "start\tend\ttext\n" + "".join(f"{s * 1000:.0f}\t{e * 1000:.0f}\t{t}\n" for s, e, t in TURNS),
    "a.csv": "Session ID;Speaker;Start time (s);End;Text\na;B;10;12,25;Ramipril 5 mg.\na;A;1,5;3;" + TURNS[0][2],
    "a.ndjson": _lines('{{"audio_filepath": "C:\\\\x\\\\a.wav", "offset": {0}, "duration": 1, "text": "{2}"}}'),
}
UNTIMED = {
    "a.txt": TALK,
    "a.trn": f"{TALK} (a)",
    "text": f"a {TALK} <noise>\n",
    "a.jsonl": json.dumps({"id": "a", "text": TALK}),
    "a.html": f"<html><head><title>a</title></head><body>\n<p>{TALK}</p></body></html>",
    "a.nlp": "token|speaker|ts\n" + "".join(f"{word}|1|\n" for word in TALK.split()),
    "a.yaml": f"text: {TALK}",
    "a.timed": json.dumps({"format": 1, "segments": [[0, 1, TALK]]}),
}
PACKED = {
    "a.docx": docx(f"<w:p>{run(TALK)}</w:p>"),
    "a.odt": odt(f"<text:p>{TALK}</text:p>"),
    "a.pdf": pdf([(700, TALK)]),
    "a.rtf": (r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0 " + TALK + r"\par}").encode("cp1252"),
    "a.xlsx": xlsx([["Read me"]], [["Export"], [], [None, " ID ", "Text"], [None, "a", TALK]]),
}
