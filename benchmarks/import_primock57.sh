#!/usr/bin/env bash
# Imports the 42 engines into the workspace in the current folder. Usage: import_primock57.sh DATA/primock57-engines
set -euo pipefail

scribeindex import corpus primock57 "$1/references" --language en --track consultation \
  --exclude day1_consultation07 --exclude day3_consultation03 --publish ids \
  --title "PriMock57 consultations" --version c0e6c115 \
  --description "Acted English consultations between a doctor and a patient. The source leaves out two of the 57." \
  --limits "The consultations are acted, and in English only. Omi Health ran each engine once, at different dates and with settings that we do not know. The references hold slips of their own, which count against every engine." \
  --credit "Consultations: PriMock57, Papadopoulos Korfiatis et al. 2022, CC BY 4.0. Engine outputs and plain references: Omi Health, medical-STT-eval, MIT licence."

# The one multi-speaker engine is not on the source's leaderboard.
scribeindex import run primock57 "$1"/outputs/* --skip 'multitalker-*'
