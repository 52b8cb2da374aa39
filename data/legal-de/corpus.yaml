format: 2
title: German legal and general dictation
version: '1.0'
track: legal-dictation
language: de
description: Pleadings, lawyers' letters, a contract clause and office correspondence, with spoken commands, 
  self-corrections and edit instructions.
limits: The scripts and labels are model-written, the voices are synthetic, and no accent is covered. The figures show 
  how these engines fail on this corpus, and are no advice on what to buy. The engines shared two CPU cores with other
  work, so their latency is only a rough guide.
credit: Written by a language model for ScribeIndex, about invented cases. CC BY 4.0. Spoken by SVOX Pico (voice de-DE, 
  Apache 2.0).
licence: CC-BY-4.0
translations:
  de:
    title: Deutsches juristisches und allgemeines Diktat
    description: Schriftsätze, Anwaltsschreiben, eine Vertragsklausel und Bürokorrespondenz, mit gesprochenen Befehlen, Selbstkorrekturen und Änderungsanweisungen.
    limits: Skripte und Labels hat ein Sprachmodell geschrieben, die Stimmen sind synthetisch, und kein Akzent ist abgedeckt. Die Zahlen zeigen, wie diese Systeme an diesem Korpus scheitern, und sind keine Kaufberatung. Die Systeme teilten sich zwei Prozessorkerne mit anderer Arbeit, ihre Wartezeit ist darum nur ein Anhaltspunkt.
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
  - id: 01-zahlungsklage
    audio: audio/01-zahlungsklage.opus
    audio_sha256: aebf8365667def1a83db9ff2c252464cdd0d5955ee353f27e6ae1eebe943aa9f
    duration_seconds: 43.113
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: civil law
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: statement of claim
  - id: 02-mietminderung
    audio: audio/02-mietminderung.opus
    audio_sha256: 37ae51527aa4e6e1be968aa76770c2584d327feb2a86e5f240a757127f97314f
    duration_seconds: 39.566
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: tenancy law
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: lawyer's letter
  - id: 03-kuendigungsschutz
    audio: audio/03-kuendigungsschutz.opus
    audio_sha256: 3a1f57e3bc783b7aafcae2aa4d194cf522da5d09964acbbbc76841b2ec1d726d
    duration_seconds: 40.429
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: employment law
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: pleading
  - id: 04-akteneinsicht
    audio: audio/04-akteneinsicht.opus
    audio_sha256: 796297664ad76dec6dfd7170fa640d63536a1bcb14c7305d70916e08ef7be6fa
    duration_seconds: 37.184
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: criminal law
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: application
  - id: 05-vertragsklausel
    audio: audio/05-vertragsklausel.opus
    audio_sha256: f8d9fd81d60f9a0f6b71ec9b2f91c483518ee7a04ca9887e407958d974878957
    duration_seconds: 33.725
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: contract law
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: contract clause
  - id: 06-aktenvermerk
    audio: audio/06-aktenvermerk.opus
    audio_sha256: bcfe6b5abaecb15a1a2ce567244f97d09a646b135c687beb9aac665bf73e9da1
    duration_seconds: 40.616
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: inheritance law
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: file note
  - id: 07-reklamation
    audio: audio/07-reklamation.opus
    audio_sha256: 80a810170e42dfe5e82e24c659fb84fdcee0a9df77e20798a9437caa29100a41
    duration_seconds: 43.203
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: business
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: business letter
  - id: 08-sitzungsprotokoll
    audio: audio/08-sitzungsprotokoll.opus
    audio_sha256: 9ec29715eece89c990749959fb9a43a5e996d2ff383ebcc4beb46dfd7876f03a
    duration_seconds: 39.824
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: administration
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: minutes
