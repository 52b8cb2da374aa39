format: 2
title: English medical dictation
version: '1.1'
track: medical-dictation
language: en
description: Letters, operation notes, imaging reports and progress notes, as physicians dictate them to a typist, with 
  spoken commands, self-corrections and edit instructions.
limits: The scripts and labels are model-written, the voices are synthetic, and no accent is covered. The classes of errors are those of the protocol's severity table, and no clinician has reviewed them. The figures show how these engines fail on this corpus, and are no advice on what to buy. The engines shared two CPU cores with other work, so their latency is only a rough guide.
credit: Written by a language model for ScribeIndex, about invented cases. CC BY 4.0. Spoken by SVOX Pico (voices en-US 
  and en-GB, Apache 2.0).
licence: CC-BY-4.0
translations:
  de:
    title: Englisches ärztliches Diktat
    description: Briefe, Operationsberichte, Bildbefunde und Verlaufsnotizen, wie sie einer Schreibkraft diktiert werden, mit gesprochenen Befehlen, Selbstkorrekturen und Änderungsanweisungen.
    limits: Skripte und Labels hat ein Sprachmodell geschrieben, die Stimmen sind synthetisch, und kein Akzent ist abgedeckt. Die Fehlerklassen sind die der Schweretabelle des Protokolls, und kein klinisches Personal hat sie geprüft. Die Zahlen zeigen, wie diese Systeme an diesem Korpus scheitern, und sind keine Kaufberatung. Die Systeme teilten sich zwei Prozessorkerne mit anderer Arbeit, ihre Wartezeit ist darum nur ein Anhaltspunkt.
    credit: Von einem Sprachmodell für ScribeIndex geschrieben. Alle Fälle sind erfunden. CC BY 4.0. Gesprochen von SVOX Pico (Stimmen en-US und en-GB, Apache 2.0).
    labels:
      Whisper small with rules: Whisper small mit Regeln
      Whisper large-v3-turbo with rules: Whisper large-v3-turbo mit Regeln
      Parakeet TDT 0.6B v3 with rules: Parakeet TDT 0.6B v3 mit Regeln
      Whisper small edited by SmolLM2-135M: Whisper small, überarbeitet von SmolLM2-135M
publish:
  text: true
  audio: true
  ids: true
recordings:
  - id: 01-pneumonia-discharge
    audio: audio/01-pneumonia-discharge.opus
    audio_sha256: b221830ab4183a822cd4e0d52923da2d4dbb58d300f03d3170c8c6ae993f8fc2
    duration_seconds: 67.173
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: respiratory medicine
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 02-heart-failure-clinic
    audio: audio/02-heart-failure-clinic.opus
    audio_sha256: 53cea7d97851319b032758d98c94205a594ca980c80819f894423af561c2fb4d
    duration_seconds: 64.487
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 03-knee-arthroscopy
    audio: audio/03-knee-arthroscopy.opus
    audio_sha256: 379d2564e24b23188c7c1297964c368066cbd5f3cec2094ab1ce5ec5bf9656dc
    duration_seconds: 68.754
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopedics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 04-head-scan
    audio: audio/04-head-scan.opus
    audio_sha256: c6566d7e18d69631a1f3dadedad0606c733aca30d72c405f8274773ddb2e468a
    duration_seconds: 46.625
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: radiology
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: imaging report
  - id: 05-diabetes-review
    audio: audio/05-diabetes-review.opus
    audio_sha256: 2b2d7a130a37108380c04a9f43aa00050c162e786b8cf42bf170fca6a2c231a9
    duration_seconds: 61.664
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: endocrinology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 06-ear-infection
    audio: audio/06-ear-infection.opus
    audio_sha256: aafe7aba24599152409fb2536135ef70199cb1e5666b1f92c746fb6017dffbcb
    duration_seconds: 35.76
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pediatrics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 07-bowel-referral
    audio: audio/07-bowel-referral.opus
    audio_sha256: 6320a8f542f7bbb565c28eb59a5df902305c6576501bc93cc957af0d29bc8463
    duration_seconds: 54.348
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: referral
  - id: 08-chest-pain
    audio: audio/08-chest-pain.opus
    audio_sha256: 2b28d715c5edc665cfbd22db8defeb4f123ebf1601050518f6bda3906c7190b1
    duration_seconds: 68.838
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: emergency medicine
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: emergency note
  - id: 09-migraine
    audio: audio/09-migraine.opus
    audio_sha256: d3f1ef620e23171570420c054275550b34a29267317ae452141fbece726c649a
    duration_seconds: 55.949
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 10-gallbladder-operation
    audio: audio/10-gallbladder-operation.opus
    audio_sha256: c2eacde1d67165de2d069b39bbbe02321f7089851daf07fdb1014dd0a4caec0c
    duration_seconds: 54.831
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general surgery
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 11-depression-follow-up
    audio: audio/11-depression-follow-up.opus
    audio_sha256: 590b47d3ff73e94aa7490f893cc02c94c92004461d735c49050173df1b15b535
    duration_seconds: 51.548
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: psychiatry
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 12-kidney-ultrasound
    audio: audio/12-kidney-ultrasound.opus
    audio_sha256: 5f13cd47b2631fe95e9e3bda0c73c1f499ba3fc178746eb1bf4984008315dc1d
    duration_seconds: 27.079
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: radiology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: imaging report
  - id: 13-antenatal-visit
    audio: audio/13-antenatal-visit.opus
    audio_sha256: 69a38e57c05332eeaed2320966f75eb5133d601fb6635949f60e6437766f3d91
    duration_seconds: 51.051
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: obstetrics
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 14-chemotherapy-review
    audio: audio/14-chemotherapy-review.opus
    audio_sha256: 78579675f78263b29dd043382701ae2566ba9f73e3b49613d0122dbdf9a1475c
    duration_seconds: 58.228
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: oncology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 15-cellulitis-ward-round
    audio: audio/15-cellulitis-ward-round.opus
    audio_sha256: 5cc11ac85ff907d9f73b0a9cb3afedf7e8f246392351c84f572f6b3f0a238085
    duration_seconds: 46.937
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: internal medicine
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: progress note
