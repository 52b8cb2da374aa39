format: 2
title: German nursing entries
version: '1.1'
track: nursing-entry
language: de
description: Short entries for the care record from wards, a care home and home care, with spoken commands, 
  self-corrections and edit instructions.
limits: The scripts and labels are model-written, the voices are synthetic, and no accent is covered. The classes of errors are those of the protocol's severity table, and no clinician has reviewed them. The figures show how these engines fail on this corpus, and are no advice on what to buy. The engines shared two CPU cores with other work, so their latency is only a rough guide.
credit: Written by a language model for ScribeIndex, about invented cases. CC BY 4.0. Spoken by SVOX Pico (voice de-DE, 
  Apache 2.0).
licence: CC-BY-4.0
translations:
  de:
    title: Deutsche Pflegeeinträge
    description: Kurze Einträge für die Pflegedokumentation aus Klinik, Heim und häuslicher Pflege, mit gesprochenen Befehlen, Selbstkorrekturen und Änderungsanweisungen.
    limits: Skripte und Labels hat ein Sprachmodell geschrieben, die Stimmen sind synthetisch, und kein Akzent ist abgedeckt. Die Fehlerklassen sind die der Schweretabelle des Protokolls, und kein klinisches Personal hat sie geprüft. Die Zahlen zeigen, wie diese Systeme an diesem Korpus scheitern, und sind keine Kaufberatung. Die Systeme teilten sich zwei Prozessorkerne mit anderer Arbeit, ihre Wartezeit ist darum nur ein Anhaltspunkt.
    credit: Von einem Sprachmodell für ScribeIndex geschrieben. Alle Fälle sind erfunden. CC BY 4.0. Gesprochen von SVOX Pico (Stimme de-DE, Apache 2.0).
    labels:
      Whisper small with rules: Whisper small mit Regeln
      Whisper large-v3-turbo with rules: Whisper large-v3-turbo mit Regeln
      Parakeet TDT 0.6B v3 with rules: Parakeet TDT 0.6B v3 mit Regeln
publish:
  text: true
  audio: true
  ids: true
recordings:
  - id: 01-sturz-im-bad
    audio: audio/01-sturz-im-bad.opus
    audio_sha256: baf46fa79f24b881934024e03a99a3d32a2f4332821b3260176e1a33c1737f3c
    duration_seconds: 26.39
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: geriatrics
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: care report
  - id: 02-wundversorgung
    audio: audio/02-wundversorgung.opus
    audio_sha256: f3dd4c7b19fae41d3efa0fb382f2e1402b6d8146ad143eb3dc6f083822689bb7
    duration_seconds: 26.051
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general surgery
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: wound report
  - id: 03-unterzuckerung
    audio: audio/03-unterzuckerung.opus
    audio_sha256: 619d2eb8595cd2955a6b7293b171c63bd552879128f5d58ffc5d10e347657c98
    duration_seconds: 26.01
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: endocrinology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: care report
  - id: 04-nach-der-operation
    audio: audio/04-nach-der-operation.opus
    audio_sha256: 1d0fc1fa81f5af43d71e722127e76feb4d07cfc2ebc82f7fbd9332ac2815b0f3
    duration_seconds: 26.121
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopedics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: care report
  - id: 05-fieber-im-nachtdienst
    audio: audio/05-fieber-im-nachtdienst.opus
    audio_sha256: dc735082d460d4dc2bbbc196c2b27f5a0977fd7fc2fc10f1e6236485b24df2b2
    duration_seconds: 25.867
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: internal medicine
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: shift report
  - id: 06-hausbesuch
    audio: audio/06-hausbesuch.opus
    audio_sha256: 186e4c04b8f677632fe98e0d9ccc9f6afa773fcdb60350fbfa45f4b10e217492
    duration_seconds: 27.696
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: home care report
  - id: 07-palliativpflege
    audio: audio/07-palliativpflege.opus
    audio_sha256: e951216fc7a535d55268128314c9669abefb608dc3fc500340a70c4b4c4bc51a
    duration_seconds: 24.871
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: palliative care
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: shift report
  - id: 08-aufnahme
    audio: audio/08-aufnahme.opus
    audio_sha256: 1560f6dda3b00a8672643d2e85609d849f50b70640fc77f48bb3fc074d8732aa
    duration_seconds: 27.645
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: admission note
