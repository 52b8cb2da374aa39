format: 2
title: English nursing handovers
version: '1.1'
track: nursing-entry
language: en
description: Short handovers of one patient each, as nurses speak them at the end of a shift, with spoken commands, 
  self-corrections and edit instructions.
limits: The scripts and labels are model-written, the voices are synthetic, and no accent is covered. The classes of errors are those of the protocol's severity table, and no clinician has reviewed them. The figures show how these engines fail on this corpus, and are no advice on what to buy. The engines shared two CPU cores with other work, so their latency is only a rough guide.
credit: Written by a language model for ScribeIndex, about invented cases. CC BY 4.0. Spoken by SVOX Pico (voices en-US 
  and en-GB, Apache 2.0).
licence: CC-BY-4.0
translations:
  de:
    title: Englische Pflegeübergaben
    description: Kurze Übergaben zu je einem Patienten, wie Pflegekräfte sie am Schichtende sprechen, mit gesprochenen Befehlen, Selbstkorrekturen und Änderungsanweisungen.
    limits: Skripte und Labels hat ein Sprachmodell geschrieben, die Stimmen sind synthetisch, und kein Akzent ist abgedeckt. Die Fehlerklassen sind die der Schweretabelle des Protokolls, und kein klinisches Personal hat sie geprüft. Die Zahlen zeigen, wie diese Systeme an diesem Korpus scheitern, und sind keine Kaufberatung. Die Systeme teilten sich zwei Prozessorkerne mit anderer Arbeit, ihre Wartezeit ist darum nur ein Anhaltspunkt.
    credit: Von einem Sprachmodell für ScribeIndex geschrieben. Alle Fälle sind erfunden. CC BY 4.0. Gesprochen von SVOX Pico (Stimmen en-US und en-GB, Apache 2.0).
    labels:
      Whisper small with rules: Whisper small mit Regeln
      Whisper large-v3-turbo with rules: Whisper large-v3-turbo mit Regeln
      Parakeet TDT 0.6B v3 with rules: Parakeet TDT 0.6B v3 mit Regeln
      Whisper small edited by SmolLM2-135M: Whisper small, überarbeitet von SmolLM2-135M
further_tracks:
  handover:
    title: English nursing handovers, by sclite
    description: The recordings and outputs of the English nursing handovers, counted as in CLEF eHealth 2015, task 1a. Spoken commands are no part of the reference, so a post-processor gains by carrying them out, and loses where it takes out a spoken correction.
    limits: The scripts are model-written, the voices are synthetic, and no accent is covered. These are not the task's own recordings, so the figures do not compare with its baseline, and they are no advice on what to buy.
    translations:
      de:
        title: Englische Pflegeübergaben nach sclite
        description: Die Aufnahmen und Ausgaben der englischen Pflegeübergaben, gezählt wie in CLEF eHealth 2015, Task 1a. Gesprochene Befehle gehören nicht zur Referenz. Eine Nachbearbeitung gewinnt also, wenn sie diese ausführt, und verliert, wo sie eine gesprochene Korrektur entfernt.
        limits: Die Skripte hat ein Sprachmodell geschrieben, die Stimmen sind synthetisch, und kein Akzent ist abgedeckt. Es sind nicht die Aufnahmen des Tasks. Die Zahlen sind darum nicht mit seiner Baseline vergleichbar und keine Kaufberatung.
publish:
  text: true
  audio: true
  ids: true
recordings:
  - id: 01-hip-replacement
    audio: audio/01-hip-replacement.opus
    audio_sha256: 4cd195b678eeeb2a7913762826caeeb9067dc5946980fcb33222f71178f6c0c7
    duration_seconds: 37.244
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopedics
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 02-lung-disease-flare
    audio: audio/02-lung-disease-flare.opus
    audio_sha256: b5e164ea124a4753870af0caf35e6e39f483a5b9be98a6f461aa250e083ffbd0
    duration_seconds: 32.261
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: respiratory medicine
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 03-night-fall
    audio: audio/03-night-fall.opus
    audio_sha256: 29f841a84b6ba7d35ac1212b5555256add8106a971b8a50e5e27f695aa43f32c
    duration_seconds: 35.273
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: geriatrics
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 04-low-blood-sugar
    audio: audio/04-low-blood-sugar.opus
    audio_sha256: 50127a50519e7423730d5aa1a23052e5c6618250b73ae9d9bf89cdb0dcadb3ae
    duration_seconds: 35.746
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: endocrinology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 05-fluid-overload
    audio: audio/05-fluid-overload.opus
    audio_sha256: a62b8e1115b8b5c83218bb37e00d2e65812a26f8e9901bdea65707399a1a1122
    duration_seconds: 41.198
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 06-stroke-care
    audio: audio/06-stroke-care.opus
    audio_sha256: 63c05fd79fec85d5b6abe4fa488051eeb475806fa451504795634de07fd7c3dd
    duration_seconds: 35.376
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 07-after-appendectomy
    audio: audio/07-after-appendectomy.opus
    audio_sha256: 1bd0a9c66b6ff4beefe275e1f688067627712d69e7f7c5eff4c67978644befc4
    duration_seconds: 39.223
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general surgery
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 08-urinary-sepsis
    audio: audio/08-urinary-sepsis.opus
    audio_sha256: 35a89e8856e8e7f3053db2460751099112be238a488d1a3fa37a37ffda4b2858
    duration_seconds: 41.041
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: internal medicine
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 09-comfort-care
    audio: audio/09-comfort-care.opus
    audio_sha256: 71da94226f1393d6803d44c9143815e6e0a90625cbd4bf3d60572bdde774707d
    duration_seconds: 33.746
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: palliative care
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 10-child-with-asthma
    audio: audio/10-child-with-asthma.opus
    audio_sha256: 5c7b4f6faab9c811dea22da7d1aeedf3ffae45e0b8976eae27b1ec7e21177456
    duration_seconds: 36.394
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pediatrics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 11-after-delivery
    audio: audio/11-after-delivery.opus
    audio_sha256: 7ddd8bebe8464045af9b5b51177f47908ca57e307a6cfc8fd717e3e01d123575
    duration_seconds: 34.735
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: obstetrics
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 12-pressure-ulcer
    audio: audio/12-pressure-ulcer.opus
    audio_sha256: 10797442a3221056f899b28276c65feecc7a33e0782b8ac7cf06c754738a7061
    duration_seconds: 36.963
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: geriatrics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 13-transfusion
    audio: audio/13-transfusion.opus
    audio_sha256: 557298e0a85f405451e542797efe284b7e98dd2f31344e938abb52a5af7c54ce
    duration_seconds: 37.254
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: hematology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 14-alcohol-withdrawal
    audio: audio/14-alcohol-withdrawal.opus
    audio_sha256: 3535db8f781d65cebbb367de59f9aa9e4345f63e935e839fb6e1cc81e7a29d55
    duration_seconds: 31.362
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: internal medicine
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: handover
  - id: 15-after-dialysis
    audio: audio/15-after-dialysis.opus
    audio_sha256: 7a5167d7bfd8aaf90fc325205bac701de08d95f1b52a30544c516e6d99de34fc
    duration_seconds: 35.162
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: nephrology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: handover
