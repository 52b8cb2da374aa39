#!/usr/bin/env bash
# Imports the 42 engines into the workspace in the current folder. Usage: import_primock57.sh DATA/primock57-engines
set -euo pipefail

scribeindex import corpus primock57 "$1/references" --language en --track consultation \
  --exclude day1_consultation07 --exclude day3_consultation03 --publish ids \
  --title "PriMock57 consultations" --version c0e6c115 \
  --description "Acted English consultations between a doctor and a patient. The source leaves out two of the 57." \
  --limits "The consultations are acted, and in English only. Omi Health ran each engine once, at different dates and with settings that we do not know. The references hold slips of their own, which count against every engine." \
  --credit "Consultations: PriMock57, Papadopoulos Korfiatis et al. 2022, CC BY 4.0. Engine outputs and plain references: Omi Health, medical-STT-eval, MIT licence."
cat >>data/primock57/corpus.yaml <<'END'
translations:
  de:
    title: PriMock57-Gespräche
    description: Gespielte englische Gespräche zwischen Arzt und Patient. Die Quelle lässt zwei der 57 aus.
    limits: Die Gespräche sind gespielt und nur auf Englisch. Omi Health ließ jedes System einmal laufen, zu verschiedenen Zeiten und mit Einstellungen, die wir nicht kennen. Die Referenzen haben eigene Fehler, die jedem System angerechnet werden.
    credit: "Gespräche: PriMock57, Papadopoulos Korfiatis et al. 2022, CC BY 4.0. Ausgaben und Referenztexte: Omi Health, medical-STT-eval, MIT-Lizenz."
END

# The one multi-speaker engine is not on the source's leaderboard.
scribeindex import run primock57 "$1"/outputs/* --skip 'multitalker-*'
