import random

from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from scribeindex.clinical.dictionary import Dictionary


def test_it_holds_just_what_simplemma_holds():
    source, dictionary = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary("en"), Dictionary("en")
    entries = random.Random(1).sample([form.lower() for form in source if form.isalpha()], 1000)
    words = [*entries, *(word[:-1] for word in entries if word[1:]), *(f"{word}s" for word in entries)]
    expected = [word in source or word.capitalize() in source for word in words]
    assert [word in dictionary for word in words] == expected
    assert 1000 < sum(expected) < len(words)
