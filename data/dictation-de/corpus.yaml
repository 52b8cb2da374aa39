format: 2
title: German medical dictation
version: '1.1'
track: medical-dictation
language: de
description: '62 dictations about invented cases in twelve specialties: discharge letters, operation notes, imaging reports, referrals, progress notes and other documents. They hold spoken commands, self-corrections and edit instructions.'
limits: The scripts and labels are model-written, the voices are synthetic, and no accent is covered. The classes of errors are those of the protocol's severity table, and no clinician has reviewed them. The figures show how these engines fail on this corpus, and are no advice on what to buy. The engines shared two CPU cores with other work, so their latency is only a rough guide.
credit: Written by a language model for ScribeIndex. All cases are invented. CC BY 4.0. Spoken by SVOX Pico (voice de-DE, Apache 2.0).
licence: CC-BY-4.0
translations:
  de:
    title: Deutsches ärztliches Diktat
    description: 62 Diktate über erfundene Fälle aus zwölf Fachgebieten, darunter Entlassbriefe, Operationsberichte, Bildbefunde, Überweisungen und Verlaufsnotizen. Sie enthalten gesprochene Befehle, Selbstkorrekturen und Änderungsanweisungen.
    limits: Skripte und Labels hat ein Sprachmodell geschrieben, die Stimmen sind synthetisch, und kein Akzent ist abgedeckt. Die Fehlerklassen sind die der Schweretabelle des Protokolls, und kein klinisches Personal hat sie geprüft. Die Zahlen zeigen, wie diese Systeme an diesem Korpus scheitern, und sind keine Kaufberatung. Die Systeme teilten sich zwei Prozessorkerne mit anderer Arbeit, ihre Wartezeit ist darum nur ein Anhaltspunkt.
    credit: Von einem Sprachmodell für ScribeIndex geschrieben. Alle Fälle sind erfunden. CC BY 4.0. Gesprochen von SVOX Pico (Stimme de-DE, Apache 2.0).
    labels:
      Whisper small with rules: Whisper small mit Regeln
      Whisper large-v3-turbo with rules: Whisper large-v3-turbo mit Regeln
      Whisper large-v3-turbo with a vocabulary: Whisper large-v3-turbo mit Vokabular
      Parakeet TDT 0.6B v3 with rules: Parakeet TDT 0.6B v3 mit Regeln
publish:
  text: true
  audio: true
  ids: true
recordings:
  - id: 01-kardiologie-herzinfarkt
    audio: audio/01-kardiologie-herzinfarkt.opus
    audio_sha256: 047f1320bb6f08ba776655d6e366f7d21672bbc91735e81d1e307dd2203cf5db
    duration_seconds: 332.105
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 02-allgemeinmedizin-harnwegsinfekt
    audio: audio/02-allgemeinmedizin-harnwegsinfekt.opus
    audio_sha256: 965a3c24ae677f5b701fe3a381b8625dd566369bc3a30647ddc580cdf3d11110
    duration_seconds: 20.952
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 03-radiologie-thorax-zugang
    audio: audio/03-radiologie-thorax-zugang.opus
    audio_sha256: f0d28ae59cbd2f035bb326de0388d1c822d4b1abd0c9e84819bb34585beb3011
    duration_seconds: 21.045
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
  - id: 04-chirurgie-appendektomie
    audio: audio/04-chirurgie-appendektomie.opus
    audio_sha256: 61171395aa9a8d7e49a2141f148ba84b05a6d3794e8f3925cea3ecf047d8db29
    duration_seconds: 108.085
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: surgery
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 05-neurologie-migraene
    audio: audio/05-neurologie-migraene.opus
    audio_sha256: 03865c7ce945940eaeeca1fc6a7c615a48b903e4616b2979dcfc879c653feb1d
    duration_seconds: 91.844
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 06-pneumologie-copd-exazerbation
    audio: audio/06-pneumologie-copd-exazerbation.opus
    audio_sha256: 660a925b2e2f4bb7e25b974de0065b67f9c1122a7da348d4440410a65f978634
    duration_seconds: 146.04
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pulmonology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 07-kardiologie-echo
    audio: audio/07-kardiologie-echo.opus
    audio_sha256: 6f5e011058a4d223152d4a78776a293a13b1b22e4ee59ee7a20ada093d98235f
    duration_seconds: 109.98
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: imaging report
  - id: 08-gastroenterologie-gastroskopie
    audio: audio/08-gastroenterologie-gastroskopie.opus
    audio_sha256: 015a609ff7e22cfb2938d81c9e962cef5a70007a7a18a92bd38b7f70ae6849e4
    duration_seconds: 121.558
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: procedure report
  - id: 09-orthopaedie-knie-arthroskopie
    audio: audio/09-orthopaedie-knie-arthroskopie.opus
    audio_sha256: 3b4976d19f928e1949bbf7a99b03513cb562c077309dd91e10c0672ae7fdfe4e
    duration_seconds: 108.809
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 10-paediatrie-otitis
    audio: audio/10-paediatrie-otitis.opus
    audio_sha256: 5c63663cfc23ffd21e91ea2f78a4656accea3f1452f6af9e496aefc4281ddc73
    duration_seconds: 27.009
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: paediatrics
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 11-psychiatrie-depression
    audio: audio/11-psychiatrie-depression.opus
    audio_sha256: 683b477c01eefab2ff3fbb61c77849a9e65b7589faf84fe66d784f407bfc31d4
    duration_seconds: 171.335
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: psychiatry
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 12-urologie-harnleiterstein
    audio: audio/12-urologie-harnleiterstein.opus
    audio_sha256: e435d0f857a4011ee76b3d39f975b9166e90bc684ac51f6a2afaed44ca947686
    duration_seconds: 91.752
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: urology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: emergency note
  - id: 13-gynaekologie-sectio
    audio: audio/13-gynaekologie-sectio.opus
    audio_sha256: 9eec654af210b48816452ae874a6120d6311ca91a855ae99b9d883b54bf16112
    duration_seconds: 117.289
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gynaecology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 14-radiologie-schaedel-sturz
    audio: audio/14-radiologie-schaedel-sturz.opus
    audio_sha256: a06b1d680b2b2ab69893082477c7c6c5530a5aea3b9d00c52e8dd296cdbbccf7
    duration_seconds: 104.765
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
  - id: 15-allgemeinmedizin-diabetes
    audio: audio/15-allgemeinmedizin-diabetes.opus
    audio_sha256: d9a0791ca31600028c8b82082fadee3e9f5e235b1bedd8f87a3b73ddcb3c7abf
    duration_seconds: 96.337
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 16-neurologie-schlaganfall
    audio: audio/16-neurologie-schlaganfall.opus
    audio_sha256: 6f295588dabbc1467840ae587f92cf7237e851fc5257e1a71021b9c6b8db52dd
    duration_seconds: 318.907
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 17-chirurgie-wundkontrolle
    audio: audio/17-chirurgie-wundkontrolle.opus
    audio_sha256: 081ce213f7ea5f73c0225209e6a80a02c46e9d21246df4c36ddabbccd2194a8c
    duration_seconds: 21.783
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: surgery
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 18-kardiologie-synkope
    audio: audio/18-kardiologie-synkope.opus
    audio_sha256: e0105c54925b2f48cf12002d5ecaea47e4e5da096d7a7bf6a70a7ef16615b5ce
    duration_seconds: 76.11
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: referral
  - id: 19-gastroenterologie-pankreatitis
    audio: audio/19-gastroenterologie-pankreatitis.opus
    audio_sha256: 6c3fd9661eb8669e5f392bc4489f6f2940adb18fb543266640becb1a0b0868f5
    duration_seconds: 118.91
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 20-orthopaedie-schulter
    audio: audio/20-orthopaedie-schulter.opus
    audio_sha256: 52d91f1ef985e1d59b1f8784d38f714bdef70e67bc7cf217b720b46c55a457c8
    duration_seconds: 108.742
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 21-pneumologie-bronchoskopie
    audio: audio/21-pneumologie-bronchoskopie.opus
    audio_sha256: 1e6b41c8af9c7ab8200bc6559ea577f06a6da57fadbf7679a0ef75b705f9e3a7
    duration_seconds: 98.589
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pulmonology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: procedure report
  - id: 22-radiologie-lendenwirbelsaeule
    audio: audio/22-radiologie-lendenwirbelsaeule.opus
    audio_sha256: 91028136949a1cbfb3611bbfd09668b86a49d276cf3ec4b00ab43083d14b6948
    duration_seconds: 63.102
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
  - id: 23-paediatrie-gastroenteritis
    audio: audio/23-paediatrie-gastroenteritis.opus
    audio_sha256: cc1b31c6e663d787211506fd0320620ebc5cd4bbfc85b8c908348d13424b0c80
    duration_seconds: 122.287
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: paediatrics
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 24-allgemeinmedizin-koloskopie
    audio: audio/24-allgemeinmedizin-koloskopie.opus
    audio_sha256: 2911ac728cff6b8b65e7cd51318c6537da5b8a941eb71d999ff74f132b21df6b
    duration_seconds: 84.736
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: referral
  - id: 25-urologie-prostataresektion
    audio: audio/25-urologie-prostataresektion.opus
    audio_sha256: b09d4e02bf050136183bdf5ae2fc6e2d9372c8e8bed732eb0cf50c1c4e47d565
    duration_seconds: 107.403
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: urology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 26-gynaekologie-vorsorge-schwangerschaft
    audio: audio/26-gynaekologie-vorsorge-schwangerschaft.opus
    audio_sha256: 89020c386dd6b1ed51f36b124e57e57b83538eeeb344239661c2ffebe515ac01
    duration_seconds: 95.331
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gynaecology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 27-psychiatrie-delir-konsil
    audio: audio/27-psychiatrie-delir-konsil.opus
    audio_sha256: 6efa582ce02b285629e7a2a91b50249817d41ee3f264d520dc21c81f16dff3d9
    duration_seconds: 95.638
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: psychiatry
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: consultation report
  - id: 28-kardiologie-gerinnung
    audio: audio/28-kardiologie-gerinnung.opus
    audio_sha256: 5c263b75f3516f5bd568ac090ee43c2c269af759a0e7c179f5e2f7777aba784f
    duration_seconds: 20.527
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 29-chirurgie-sigmaresektion
    audio: audio/29-chirurgie-sigmaresektion.opus
    audio_sha256: 35c36c0c5f5f31a56e0f898848b0ac1d4879e2df2ad95f46a6028e1d08739839
    duration_seconds: 205.545
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: surgery
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 30-neurologie-erster-anfall
    audio: audio/30-neurologie-erster-anfall.opus
    audio_sha256: bb5cd32d734ef1e4702da7e44eb47c149172f2ebe22aff819e161aad6db8b744
    duration_seconds: 90.351
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: emergency note
  - id: 31-radiologie-lungenembolie
    audio: audio/31-radiologie-lungenembolie.opus
    audio_sha256: 8349814291e74407c3439e610c7b6c52b01daa7b77e886ea53dbbcd2eacffd36
    duration_seconds: 80.816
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
  - id: 32-pneumologie-asthma
    audio: audio/32-pneumologie-asthma.opus
    audio_sha256: ee73861a8005d61f404ed1a517c1105a0f1b40f6df79ea419716e46d4d1d7036
    duration_seconds: 106.578
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pulmonology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 33-gastroenterologie-leberzirrhose
    audio: audio/33-gastroenterologie-leberzirrhose.opus
    audio_sha256: e080c1d97a0ed62ba97606bcdf9d2825be90d23800b69c4b0660cffa9e482dc6
    duration_seconds: 98.457
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 34-orthopaedie-hueftprothese
    audio: audio/34-orthopaedie-hueftprothese.opus
    audio_sha256: 078367b44dd743ffadf90112ee8a97dcfd73de163e82d3dc198f9bda7b56d821
    duration_seconds: 158.887
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 35-allgemeinmedizin-hausbesuch
    audio: audio/35-allgemeinmedizin-hausbesuch.opus
    audio_sha256: 5f7e744f2e01bcdb67f913b1b6f2864075ce501b052c4373c7bdeb7eb5b78a8a
    duration_seconds: 93.118
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 36-radiologie-handgelenk
    audio: audio/36-radiologie-handgelenk.opus
    audio_sha256: 6e6b3f36022dceadb8e2a543d86b86c68e1d214c294d8f643dae9e969b998396
    duration_seconds: 21.824
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: radiology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: imaging report
  - id: 37-gynaekologie-mammakarzinom
    audio: audio/37-gynaekologie-mammakarzinom.opus
    audio_sha256: df9f92d758e452ea48840a51c339484fa7ff2aea0bf406bee174eaea2459b4ce
    duration_seconds: 118.86
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gynaecology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: tumour board note
  - id: 38-kardiologie-herzinsuffizienz
    audio: audio/38-kardiologie-herzinsuffizienz.opus
    audio_sha256: 70d06e18599cab3899ef303781f0d098bbc6c89ad867fed47bef7541b9e60c9f
    duration_seconds: 148.257
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 39-psychiatrie-lithium
    audio: audio/39-psychiatrie-lithium.opus
    audio_sha256: ca2f4400654143ccca47f8c4697fe6f9abfd3308c99fd92c0a33d816fa54957c
    duration_seconds: 61.413
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: psychiatry
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 40-chirurgie-schilddruese
    audio: audio/40-chirurgie-schilddruese.opus
    audio_sha256: b4aa1f36e4e059747b0ecefcbfe562d51ad3f393a4c52098faa5de7a05208e12
    duration_seconds: 105.7
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: surgery
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: operation note
  - id: 41-paediatrie-herzgeraeusch
    audio: audio/41-paediatrie-herzgeraeusch.opus
    audio_sha256: 5ce61bccb2d90ef59b8b6cbea9fe2b3319d0223ed38f9607fe5769f7fe6dee90
    duration_seconds: 69.121
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: paediatrics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: referral
  - id: 42-neurologie-parkinson
    audio: audio/42-neurologie-parkinson.opus
    audio_sha256: a43e57bf2b070d4b9665dfaba7acf926b0ff2a377fe56df2af1c8d00b7da85ba
    duration_seconds: 136.231
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 43-urologie-hodentumor
    audio: audio/43-urologie-hodentumor.opus
    audio_sha256: f30750b137183f58cb7ab0f3d8d7ea02cbebdc23f01471140c4b7f8c22d594ce
    duration_seconds: 73.061
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: urology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: referral
  - id: 44-pneumologie-pneumonie-visite
    audio: audio/44-pneumologie-pneumonie-visite.opus
    audio_sha256: 5468e93ab13a882b61c56c283d5d239d7e7f574252dab31276dc8b34edc7791f
    duration_seconds: 21.43
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pulmonology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 45-gastroenterologie-colitis
    audio: audio/45-gastroenterologie-colitis.opus
    audio_sha256: 80663753512509019eea71414300f2d961f1f94e8a48ccdc29e04a6d0a0f2634
    duration_seconds: 114.49
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: clinic letter
  - id: 46-orthopaedie-sprunggelenk
    audio: audio/46-orthopaedie-sprunggelenk.opus
    audio_sha256: 20977b0d17f5349697220cc7196141d40bd355dddca52be83049925366cf2c74
    duration_seconds: 73.024
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: emergency note
  - id: 47-radiologie-staging
    audio: audio/47-radiologie-staging.opus
    audio_sha256: 862747eb16c47080b70ea3494c28f5b8c85fab27726225ecc85e0083b1d59bf6
    duration_seconds: 138.475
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
  - id: 48-allgemeinmedizin-guertelrose
    audio: audio/48-allgemeinmedizin-guertelrose.opus
    audio_sha256: 9f76edac74eb13dbee7b756419a66ce076a306e89b29e6b645683f56efdcb0f4
    duration_seconds: 61.445
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 49-gynaekologie-eileiterschwangerschaft
    audio: audio/49-gynaekologie-eileiterschwangerschaft.opus
    audio_sha256: 5f5efe3b665e8f84fe52f84d225403f968ac9b905c23fc8d816df446e48333af
    duration_seconds: 108.131
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gynaecology
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 50-kardiologie-kardioversion
    audio: audio/50-kardiologie-kardioversion.opus
    audio_sha256: d17044ef27326b2d73b9e1a66f6d07dfce221b9c149e9e1ec37bdad8ff8e59a3
    duration_seconds: 85.173
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: cardiology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: procedure report
  - id: 51-chirurgie-ileus-konsil
    audio: audio/51-chirurgie-ileus-konsil.opus
    audio_sha256: 9a5eb1dcff900f6ce8053895a8437f1d59348207771fe220392b694634be57d2
    duration_seconds: 106.263
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: surgery
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: consultation report
  - id: 52-psychiatrie-entzug
    audio: audio/52-psychiatrie-entzug.opus
    audio_sha256: 07dc0a8b4fbd5fd4a7dd0c315a8cb3714d4fa9a32d53a6ef277dfdd550dfc384
    duration_seconds: 128.035
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: psychiatry
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: admission note
  - id: 53-paediatrie-fieberkrampf
    audio: audio/53-paediatrie-fieberkrampf.opus
    audio_sha256: 988c3794043858e267f982122bc73ee5ef6b694fa250d78441b791972d26c412
    duration_seconds: 92.027
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: paediatrics
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 54-neurologie-karpaltunnel
    audio: audio/54-neurologie-karpaltunnel.opus
    audio_sha256: a78f557a8de677d131f664e13fc749a09659cdd5eec75d236532eddcbd549d2a
    duration_seconds: 40.775
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: neurology
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: procedure report
  - id: 55-pneumologie-lungenfibrose
    audio: audio/55-pneumologie-lungenfibrose.opus
    audio_sha256: dd01155ce647690a4c00900d9c1a6d67fca7d458ce12e71ea8b19ba8ddd02e49
    duration_seconds: 113.828
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: pulmonology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: referral
  - id: 56-radiologie-mammographie
    audio: audio/56-radiologie-mammographie.opus
    audio_sha256: 84a05d1365d2b060d3fe422726d381839597cc63fda59c94e009b06dfdb7f074
    duration_seconds: 76.35
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: radiology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: imaging report
  - id: 57-urologie-urosepsis
    audio: audio/57-urologie-urosepsis.opus
    audio_sha256: b6ce99e9fbc56ec590fd129c0e65923b8574fc8b029248257d059408c4fb89e3
    duration_seconds: 130.607
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: urology
    pronunciation: standard (synthetic)
    conditions:
      - distant microphone
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 58-gastroenterologie-koloskopie
    audio: audio/58-gastroenterologie-koloskopie.opus
    audio_sha256: a08319bfd1109f553cb1cb4e39326fa233d5b7f0339fd9f71ea36a963313f251
    duration_seconds: 85.556
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    conditions:
      - background noise
    rights: CC-BY-4.0
    strata:
      document: procedure report
  - id: 59-orthopaedie-wirbelfraktur
    audio: audio/59-orthopaedie-wirbelfraktur.opus
    audio_sha256: 7706b361080bb52aecfd7db545242d8ac9f270c23db031ea6eaee058187b7d2b
    duration_seconds: 107.568
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    conditions:
      - quiet
    rights: CC-BY-4.0
    strata:
      document: discharge letter
  - id: 60-allgemeinmedizin-rehaantrag
    audio: audio/60-allgemeinmedizin-rehaantrag.opus
    audio_sha256: 84aa1a508279ded01ea35a1a66af3f7e230c5b04f1ccc4e05dc6ecde1a7641e0
    duration_seconds: 92.389
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: general practice
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: medical certificate
  - id: 61-gynaekologie-spirale
    audio: audio/61-gynaekologie-spirale.opus
    audio_sha256: 899f9086f120bdb23694b6fbbd8448899bb0c9a903d4de26003d2a788da673c5
    duration_seconds: 21.803
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: gynaecology
    pronunciation: standard (synthetic)
    conditions:
      - telephone
    rights: CC-BY-4.0
    strata:
      document: progress note
  - id: 62-chirurgie-abszess
    audio: audio/62-chirurgie-abszess.opus
    audio_sha256: 0e112f59aa166162d2ab8046a1f6fbb5fcebb591d92b2923b225e11a69844383
    duration_seconds: 79.379
    sample_rate: 48000
    codec: opus
    channels: 1
    specialty: surgery
    pronunciation: standard (synthetic)
    conditions:
      - low bit rate
    rights: CC-BY-4.0
    strata:
      document: operation note
