"""The handover task's preprocessing."""

from scribeindex.text.multilingual import multilingual_tokeniser

handover_tokens = multilingual_tokeniser("en")
