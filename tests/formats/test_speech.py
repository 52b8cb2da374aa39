"""Labels, time marks, titles and sounds are no words, and all else is. The texts are model-written fixtures."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scribeindex
from formats.samples import read
from scribeindex.formats.speech import read_speech

SAID = "Any fever? No. A cough? Yes, since Monday."
WORDS = ["Any fever?", "No.", "A cough?", "Yes, since Monday."]
PEOPLE = ("Mara Lind", "Tom Weller")


def talk(turn, names=("Doctor", "Patient"), between="\n", above="", below=""):
    turns = (turn.format(who=names[n % 2], words=words, s=n * 4 + 1, n=n + 1) for n, words in enumerate(WORDS))
    return above + between.join(turns) + below, names


def cues(turn, names, above="WEBVTT\n\n"):
    return talk("00:00:{s:02}.000 --> 00:00:{s:02}.900\n" + turn, names, "\n\n", above)


NOSCRIBE = "Talk 7\n\nTranscribed with noScribe vers. 0.7\nAudio file: C:/t/talk7.mp3\n(Language: en | Pause: 1)\n\n"
TEAMS = "Ward-20260702_094757-Meeting Recording\nJuly 2, 2026, 1:47PM\n47m 45s\n\nMara Lind started transcription\n\n"
OTTER = (
    "Visit 4\nMon, Jan 01, 2024 10:00AM • 30:12\nSUMMARY KEYWORDS\nfever, cough\nSPEAKERS\nMara Lind, Tom Weller\n\n"
)
OTTER_END = "\n\nTranscribed by https://otter.ai\n"
CONVERSATIONS = {
    "lines": talk("{who}: {words}"),
    "one line": talk("{who}: {words}", between=" "),
    "windows": talk(" {who}: {words} ", between="\r\n"),
    "bold": talk("**{who}:** {words}", between="\n\n"),
    "bold on one line": talk("**{who}**: {words}", ("Ärztin", "Patientin"), " "),
    "bullets": talk("- {who}: {words}", ("DOCTOR", "Guest_family")),
    "brackets": talk("[{who}] {words}", ("doctor", "patient")),
    "round brackets": talk("({who}) {words}"),
    "dashes": talk("{who} – {words}", ("Arzt", "Patientin")),
    "italics": talk("_{who}:_ {words}", ("Doctor", "Patient's wife")),
    "label above": talk("{who}:\n{words}", ("Dr. Weber", "Frau Meier")),
    "role above": talk("{who}\n{words}"),
    "first names": talk("{who}: {words}", ("Mara", "Tom")),
    "first names on one line": talk("{who}: {words}", ("Mara", "Tom"), " "),
    "questions and answers": talk("{who}: {words}", ("Q", "A"), above="Interview 3\nDate: 12 March\n\n"),
    "other script": talk("{who}：{words}", ("医生", "患者")),
    "f4": talk("{who}: {words} #00:00:{s:02}-2#", ("I", "B1"), "\n\n"),
    "f4 with pauses": talk("#00:00:{s:02}-0# {who}: (..) {words} (4) (unv., Handy) (lacht)", ("I", "B")),
    "maxqda": talk("[0:00:{s:02}.4] {who}: {words}", ("I", "B"), above="Frau K, zweiter Termin\n"),
    "maxqda, glued": talk("00:00:{s:02}.5{who}: {words}", ("Zack", "Jim"), "\n\n"),
    "maxqda, numbered": talk("{n}\t{who}: {words} (0:00:{s:02}.1)", ("I", "B")),
    "maxqda, in a table": talk("{n}\n{who}: {words}", ("I", "B")),
    "noscribe": talk("{who}: [00:00:{s:02}] {words} (12 seconds pause)", ("S00", "S01"), "\n\n", NOSCRIBE),
    "atrain": talk("{who}\n[00:00:{s:02}] - {words}", ("SPEAKER_00", "SPEAKER_01"), "\n\n", "Transcription for t7\n\n"),
    "atrain for nvivo": talk("{who}\n00:00:{s:02} - {words}", ("SPEAKER_00", "Speaker undefined"), "\n\n"),
    "otter": talk("{who}  0:{s:02}  \n{words}", ("Mara Lind", "Unknown Speaker"), "\n\n", below=OTTER_END),
    "otter's document": talk("{who} 00:{s:02}\n{words}", PEOPLE, "\n", OTTER, OTTER_END),
    "otter without times": talk("{who}\n{words}", PEOPLE, "\n\n", below=OTTER_END),
    "teams": talk("{who}   0:{s:02}\n{words}", ("Lind, Mara", "Tom"), "\n\n", TEAMS, "\nTom stopped transcription"),
    "teams in one paragraph": talk("{who}   0:{s:02}{words}", PEOPLE),
    "teams, older": talk("0:0:{s}.0 --> 0:0:{s}.90\n{who}\n{words}", PEOPLE),
    "teams, copied": talk("{who}\n0 minutes {s} seconds0:{s:02}\n{who} 0 minutes {s} seconds\n{words}", PEOPLE),
    "teams, copied in German": talk("{who}\n0 Minuten {s} Sekunden\n{words}", PEOPLE),
    "zoom's captions": talk("[{who}] 10:02:{s:02}\n{words}", PEOPLE, "\n\n"),
    "zoom's text": talk("00:00:{s:02} {who}: {words}", ("Mara Lind (she/her)", "tom’s iPad")),
    "rev": talk("{who} (00:{s:02}):\n{words}", PEOPLE, "\n\n"),
    "word": talk("00:00:{s:02} {who}\n{words}", PEOPLE, above="Audio file\ntalk.mp3\nTranscript\n"),
    "speechmatics": talk("SPEAKER: {who}\n{words}", ("S1", "S2")),
    "a.vtt: voices": cues("<v {who}>{words}</v>", PEOPLE),
    "a.vtt: zoom": cues("{who}: {words}", ("Mara Lind (she/her)", "tom’s iPad")),
    "a.srt: capitals": cues("- {who}: {words}", ("JOHN", "MARY"), ""),
    "a.srt: whisperx": cues("[{who}]: {words}", ("SPEAKER_00", "SPEAKER_01"), ""),
    "a.html": talk(
        '<p><a name="ts_{s}000_{s}900_{who}">{who}: <span>[00:00:{s:02}]</span> {words}</a>', ("S00", "S01")
    ),
    "a.csv": talk('{who},"{words}"', above="speaker,text\n"),
    "a.stm": talk("a 1 {who} {s} {s}.9 {words}"),
}


def spoken(folder, kind, content, conversation=True):
    name = kind.partition(":")[0] if kind.startswith("a.") else "a.txt"
    [document] = read(folder, name, content)
    return read_speech(document.text, document.times, document.turns, conversation=conversation)


def turns_of(speech):
    return [(turn.speaker, speech.text[turn.start : turn.end]) for turn in speech.turns]


@pytest.mark.parametrize("kind", CONVERSATIONS)
def test_a_conversation_gives_its_words_and_who_said_them(tmp_path, kind):
    content, names = CONVERSATIONS[kind]
    speech = spoken(tmp_path, kind, content)
    assert speech.text == SAID
    assert turns_of(speech) == list(zip(names * 2, WORDS, strict=True))


@pytest.mark.parametrize("kind", ["noscribe", "atrain", "teams", "a.html", "a.srt: whisperx", "speechmatics"])
def test_an_export_with_an_engines_labels_or_a_tools_title_is_read_in_a_dictation_too(tmp_path, kind):
    assert spoken(tmp_path, kind, CONVERSATIONS[kind][0], conversation=False).text.split() == SAID.split()


@pytest.mark.parametrize(("kind", "second"), [("otter", 5), ("f4", 1.2), ("teams, copied", 5), ("a.vtt: zoom", 5)])
def test_time_marks_become_the_times_of_the_words(tmp_path, kind, second):
    speech = spoken(tmp_path, kind, CONVERSATIONS[kind][0])
    assert (speech.times[1].start_seconds, speech.text[slice(*speech.times[1][:2])]) == (second, "No.")


@pytest.mark.parametrize(
    ("written", "turns"),
    [
        ("S00: Gut. //S01: Ja?// Sehr gut.", [("S00", "Gut."), ("S01", "Ja?"), ("S00", "Sehr gut.")]),
        ("Doctor: any fever Patient: no Doctor: ok", [("Doctor", "any fever"), ("Patient", "no"), ("Doctor", "ok")]),
        ("Patient: Da sagte der Arzt: Nein. Arzt: Aha.", [("Patient", "Da sagte der Arzt: Nein."), ("Arzt", "Aha.")]),
        ("Doctor: When?\nPatient: 10:30.\nAbout 10:30", [("Doctor", "When?"), ("Patient", "10:30. About 10:30")]),
        ("Arzt: Gut.\nWichtig: kein Auto.\nPatient: Ja.", [("Arzt", "Gut. Wichtig: kein Auto."), ("Patient", "Ja.")]),
        ("Doctor: So.\nLeft: fine.\nLeft: warm.\nDOCTOR: Yes.", [("Doctor", "So. Left: fine. Left: warm. Yes.")]),
        ("No. A\u0308rztin:\xa0Gut.", [("Ärztin", "Gut.")]),
        ("Hello there.\nDoctor (laughs): Hi.", [("Doctor", "Hi.")]),
        ("ML\nMara Lind\n0:03\nOK\nTom Weller\n0:05\nYes.", [("Mara Lind", "OK"), ("Tom Weller", "Yes.")]),
        ("Anna: Hello.\nBen: Hi.", [("Anna", "Hello."), ("Ben", "Hi.")]),
        ("Mara: Hello.\nTom: Hi.\nMara: Bye.", [("Mara", "Hello."), ("Tom", "Hi."), ("Mara", "Bye.")]),
    ],
)
def test_only_labels_begin_a_turn(written, turns):
    assert turns_of(read_speech(written, conversation=True)) == turns


NOTES = [
    "Left: no fracture.\nRight: fracture.\nLeft: no effusion.\nRight: effusion.",
    "COPD: stable\nAsthma: none\nCOPD: no oxygen",
    "Subjective: cough.\nObjective: clear.\nAssessment: cold.\nPlan: rest.\nPlan: fluids.",
    "PC: cough\nHPC: 3 days\nDH: nil\nSH: smoker\nImp: ?pneumonia",
    "Mother: diabetes\nFather - stroke",
    "Take it at\n08:00\nand at 20:00 (10:30 on Sundays).",
    "It took\n5 minutes\nand then about 10 minutes\nor so",
    "1. Ramipril: 5 mg\n3. ASS: 100 mg",
    "Befund [links] bei 1:100, siehe [CRP], Dosis <5 mg {neu}.",
    "Thank you.\nTranscribed by https://otter.ai",
    "می\u200cخواهم",
]


@pytest.mark.parametrize("text", NOTES)
@pytest.mark.parametrize("conversation", [True, False])
def test_what_only_looks_like_a_label_or_a_mark_stays(text, conversation):
    assert read_speech(text, conversation=conversation).text == text


@pytest.mark.parametrize(
    "text",
    [
        "MR brain: no infarct\nMR spine: metastasis",
        "Herr Müller: Insulin 10 IE\nFrau Meier: kein Insulin",
        "Patient: Max Muster\nArzt: Dr. Weber\nDiagnose: Pneumonie\nArzt: Dr. Weber",
        "S01: Platzwunde\nS02: Fraktur\nS1: normal",
        "[08:00] Insulin\n[14:30:00] Insulin\nVisite  9:30\nKontrolle  10:00",
        "Im EKG ein Sinusarrest (3 Sekunden Pause), Sprache (unverständlich), symptoms (coughing), score (4).",
        "**Breathing** normal. The speaker 1 metre away. [CHIEF COMPLAINT] pain",
        "Transcription for Dr Smith\nNo fever.",
    ],
)
def test_a_dictation_has_no_named_speakers_and_keeps_its_brackets(text):
    assert read_speech(text, conversation=False).text == text


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Speaker 1: Befund.\n\nSpeaker 1: Plan. Sprecher 2: Gut.", "Befund.\n\nPlan. Gut."),
        ("[00:00.000 --> 00:04.000]  Hallo.\n[0.00s -> 4.20s] Gut.", "Hallo.\nGut."),
        ("A cough. [BLANK_AUDIO]", "A cough."),
        (" No\n [Music]\n fever (laughs), no <unk> pain. (coughing) *sighs* ♪ Good.", " No\n fever, no pain. Good."),
        ("Pneu\xadmo\u200bnie, Rami\u2060pril\ufeff 5\u200d0 mg", "Pneumonie, Ramipril 50 mg"),
        ("\x1b[38;5;160mNo\x1b[0m fever", "No fever"),
        ("Stable. <\\n\\n> Plan: rest. <\\n> Review.", "Stable.\n\nPlan: rest.\nReview."),
        (
            "[CURRENT MEDICATIONS] None [period] [next line] BP 120 [slash] 80 [comma] [open parenthesis] left "
            "[close parenthesis] [period] [next paragraph] [LABS] [colon] [caps] normal. [period] [end dictation]",
            "Current medications: None.\nBP 120/80, (left).\n\nLabs: Normal.",
        ),
        ("no mass {period} {new paragraph} follow {hyphen} up [scratch that]", "no mass.\n\nfollow-up [scratch that]"),
    ],
)
def test_marks_and_markup_go_from_a_dictation_and_its_layout_stays(written, said):
    assert read_speech(written, conversation=False).text == said


PIECES = [
    *(
        "Doctor:",
        "Patient: ",
        "Speaker 1",
        "**",
        "Mara Lind",
        "I:",
        "//S01:",
        "//",
        "0:03",
        "[00:00:04]",
        "#00:01:02-3#",
    ),
    *("[Music]", "(..)", "[period]", "[next line]", "[LABS]", "<\\n>", "\xad", "\n", "\r\n", " ", "  ", ".", "?", "1"),
    *("fever", "Left:", "(", "]", "0 minutes 3 seconds", "Transcription for a"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*PIECES, " zebra "]), max_size=14).map("".join), st.booleans())
def test_every_place_leads_back_into_the_written_text(written, conversation):
    speech = read_speech(written, conversation=conversation)
    for spans in (speech.turns, speech.times):
        places = [0, *(place for span in spans for place in span[:2]), len(speech.text)]
        assert places == sorted(places)
    if (start := speech.text.find("zebra")) >= 0:
        there = speech.origin.to_written((start, start + 5))
        assert written[slice(*there)] == "zebra"
        assert speech.origin.to_spoken(there) == (start, start + 5)


@pytest.mark.parametrize(
    "output",
    [
        "```markdown\nNo fever.\nWarfarin 5 mg.\n```",
        '<p><b>No</b> fever.</p><p class="plan">Warfarin 5 mg.</p>',
        "No fever.<br>Warfarin 5 mg.",
        "No fever. Warfarin ５ mg.",
    ],
)
def test_formatting_around_the_words_is_no_error(output):
    report = scribeindex.score("No fever. Warfarin 5 mg.", output, language="en")
    assert (report.words.errors, report.facts.f1) == (0, 1)


@pytest.mark.parametrize("text", ["CRP <5 and INR >2", "Hepatitis <B> excluded", "<b>a <not> b"])
def test_other_angle_brackets_stay(text):
    assert read_speech(text, conversation=False).text == text
