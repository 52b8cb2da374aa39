"""NIST's sclite: its files, its alignments and its reports. Nothing here may be slow to import."""
