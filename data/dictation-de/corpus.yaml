format: 1
title: German medical dictation
version: "1.0"
track: medical-dictation
language: de
description: >-
  62 dictations about invented cases in twelve specialties: discharge letters, operation notes, imaging reports,
  referrals, progress notes and other documents. They hold spoken commands, self-corrections and edit instructions.
limits: >-
  The scripts and labels are model-written, the voices are synthetic, and no accent is covered. The figures show how
  these engines fail on this corpus, and are no advice on what to buy.
credit: Written by a language model for ScribeIndex. All cases are invented. CC BY 4.0.
publish: {text: true, audio: true, ids: true}
recordings:
  - id: 01-kardiologie-herzinfarkt
    specialty: cardiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 02-allgemeinmedizin-harnwegsinfekt
    specialty: general practice
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 03-radiologie-thorax-zugang
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 04-chirurgie-appendektomie
    specialty: surgery
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
  - id: 05-neurologie-migraene
    specialty: neurology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: clinic letter}
  - id: 06-pneumologie-copd-exazerbation
    specialty: pulmonology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 07-kardiologie-echo
    specialty: cardiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 08-gastroenterologie-gastroskopie
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: procedure report}
  - id: 09-orthopaedie-knie-arthroskopie
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
  - id: 10-paediatrie-otitis
    specialty: paediatrics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 11-psychiatrie-depression
    specialty: psychiatry
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 12-urologie-harnleiterstein
    specialty: urology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: emergency note}
  - id: 13-gynaekologie-sectio
    specialty: gynaecology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
  - id: 14-radiologie-schaedel-sturz
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 15-allgemeinmedizin-diabetes
    specialty: general practice
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 16-neurologie-schlaganfall
    specialty: neurology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 17-chirurgie-wundkontrolle
    specialty: surgery
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 18-kardiologie-synkope
    specialty: cardiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: referral}
  - id: 19-gastroenterologie-pankreatitis
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 20-orthopaedie-schulter
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: clinic letter}
  - id: 21-pneumologie-bronchoskopie
    specialty: pulmonology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: procedure report}
  - id: 22-radiologie-lendenwirbelsaeule
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 23-paediatrie-gastroenteritis
    specialty: paediatrics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 24-allgemeinmedizin-koloskopie
    specialty: general practice
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: referral}
  - id: 25-urologie-prostataresektion
    specialty: urology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
  - id: 26-gynaekologie-vorsorge-schwangerschaft
    specialty: gynaecology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 27-psychiatrie-delir-konsil
    specialty: psychiatry
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: consultation report}
  - id: 28-kardiologie-gerinnung
    specialty: cardiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 29-chirurgie-sigmaresektion
    specialty: surgery
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 30-neurologie-erster-anfall
    specialty: neurology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: emergency note}
  - id: 31-radiologie-lungenembolie
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 32-pneumologie-asthma
    specialty: pulmonology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: clinic letter}
  - id: 33-gastroenterologie-leberzirrhose
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 34-orthopaedie-hueftprothese
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
  - id: 35-allgemeinmedizin-hausbesuch
    specialty: general practice
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 36-radiologie-handgelenk
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 37-gynaekologie-mammakarzinom
    specialty: gynaecology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: tumour board note}
  - id: 38-kardiologie-herzinsuffizienz
    specialty: cardiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: clinic letter}
  - id: 39-psychiatrie-lithium
    specialty: psychiatry
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 40-chirurgie-schilddruese
    specialty: surgery
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
  - id: 41-paediatrie-herzgeraeusch
    specialty: paediatrics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: referral}
  - id: 42-neurologie-parkinson
    specialty: neurology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: clinic letter}
  - id: 43-urologie-hodentumor
    specialty: urology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: referral}
  - id: 44-pneumologie-pneumonie-visite
    specialty: pulmonology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 45-gastroenterologie-colitis
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: clinic letter}
  - id: 46-orthopaedie-sprunggelenk
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: emergency note}
  - id: 47-radiologie-staging
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 48-allgemeinmedizin-guertelrose
    specialty: general practice
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 49-gynaekologie-eileiterschwangerschaft
    specialty: gynaecology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 50-kardiologie-kardioversion
    specialty: cardiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: procedure report}
  - id: 51-chirurgie-ileus-konsil
    specialty: surgery
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: consultation report}
  - id: 52-psychiatrie-entzug
    specialty: psychiatry
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: admission note}
  - id: 53-paediatrie-fieberkrampf
    specialty: paediatrics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 54-neurologie-karpaltunnel
    specialty: neurology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: procedure report}
  - id: 55-pneumologie-lungenfibrose
    specialty: pulmonology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: referral}
  - id: 56-radiologie-mammographie
    specialty: radiology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: imaging report}
  - id: 57-urologie-urosepsis
    specialty: urology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 58-gastroenterologie-koloskopie
    specialty: gastroenterology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: procedure report}
  - id: 59-orthopaedie-wirbelfraktur
    specialty: orthopaedics
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: discharge letter}
  - id: 60-allgemeinmedizin-rehaantrag
    specialty: general practice
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: medical certificate}
  - id: 61-gynaekologie-spirale
    specialty: gynaecology
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: progress note}
  - id: 62-chirurgie-abszess
    specialty: surgery
    pronunciation: standard (synthetic)
    rights: CC BY 4.0
    strata: {document: operation note}
