import shutil
from pathlib import Path

import pytest

from scribeindex import InputError, Language, languages
from scribeindex.languages.checking import check_folder
from scribeindex.languages.schema import RedLines
from support import edit

ESPERANTO = Path(__file__).parent / "plugin" / "eo"


@pytest.mark.parametrize("code", languages.codes())
def test_built_in_data_fits_the_schema(code):
    check_folder(languages.folder(code))
    assert languages.load(code, "language.yaml")["name"]


def test_the_data_for_any_language_fits_the_schema():
    assert RedLines.model_validate(languages.for_any_language()).stock


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ESPERANTO, tmp_path / "eo")


def mistakes(folder):
    with pytest.raises(InputError) as caught:
        languages.check_added(folder)
    return [(problem.path.name, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("profile.yaml", "  times:", "  tims:", "unknown key 'numbers.tims'"),
        ("profile.yaml", "  point: komo\n", "", "the key 'numbers.point' is missing"),
        ("profile.yaml", "[cx, ĉ]", "['(cx', ĉ]", "contractions.0.0: this is no pattern"),
        ("profile.yaml", "januaro, ", "", "dates.months: this needs 12 entries"),
        ("profile.yaml", 'du: "2"', "du: 2", "numbers.whole_words.du: Input should be a valid string"),
        ("red_lines.yaml", "nu, do, fakte", "[nu, do]", "fillers: Input should be a valid string"),
        ("red_lines.yaml", "stock:", "negations:", "this is no YAML: found duplicate key"),
        ("commands.yaml", '": ":', '": :', "this is no YAML"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(folder, name, old, new, message):
    edit(folder / name, old, new)
    [(file, found)] = mistakes(folder)
    assert file == name
    assert found.startswith(message)


def test_a_misnamed_or_missing_file_is_named(folder):
    (folder / "red_lines.yaml").rename(folder / "redlines.yaml")
    (folder / "language.yaml").unlink()
    assert mistakes(folder) == [
        ("eo", "language.yaml is missing"),
        ("redlines.yaml", "unknown file 'redlines.yaml'; did you mean 'red_lines.yaml'?"),
    ]


def test_a_plugin_replaces_no_built_in_data(folder):
    french = folder.rename(folder.with_name("fr"))
    assert [file for file, _ in mistakes(french)] == ["language.yaml", "red_lines.yaml"]
    assert "built in as a whole" in mistakes(french.rename(folder.with_name("de")))[0][1]


def test_a_folder_is_named_by_its_code(tmp_path):
    with pytest.raises(ValueError, match="named by a language code"):
        Language(tmp_path)
