language: de
script: |
  Sehr geehrter Herr Kollege, nachfolgend berichten wir über die 77-jährige Patientin, die vom 11. Mai bis zum 19.
  Mai 2026 auf unserer Schlaganfallstation lag. {command: neuer Absatz}
  Diagnosen {command: Doppelpunkt} {command: neue Zeile}
  Embolischer Infarkt im Versorgungsgebiet der linken Arteria cerebri media {command: neue Zeile}
  Neu entdecktes Vorhofflimmern {command: neue Zeile}
  Aspirationspneumonie rechts {command: neue Zeile}
  Arterielle Hypertonie und substituierte Hypothyreose {command: neuer Absatz}
  Anamnese {command: Doppelpunkt} Beim Frühstück sei der Patientin gegen 8 Uhr plötzlich die Tasse aus der Hand
  gefallen, danach habe sie nur noch einzelne Silben gesprochen. Der Ehemann rief sofort den Rettungsdienst.
  Kopfschmerzen, ein Sturz oder ein Krampfanfall wurden nicht beobachtet. In den letzten Monaten habe sie ab und zu
  über Herzstolpern geklagt. Gerinnungshemmer nahm sie nicht ein. Der Bruder erlitt mit 70 Jahren einen
  Schlaganfall. Bekannt ist eine Allergie gegen Metamizol{#all}. {#ziel}{command: neuer Absatz}
  Neurologischer Befund bei Aufnahme {command: Doppelpunkt} Wache Patientin mit schwerer, nicht flüssiger Aphasie.
  Einfache Aufforderungen werden befolgt. Pupillen isokor, keine Blickwendung, kein Gesichtsfeldausfall. Hängender
  Mundwinkel rechts, armbetonte Hemiparese {correction: links | Entschuldigung, | rechts}, Babinski rechts positiv.
  Stand und Gang sind nicht prüfbar. Blutdruck 178/95 mmHg, Puls 104 und unregelmäßig, Temperatur 36,8 °C,
  Blutzucker 126 mg/dl. {command: neuer Absatz}
  Diagnostik {command: Doppelpunkt} Im ersten CT keine Blutung und keine Infarktfrühzeichen. Die Gefäßdarstellung
  zeigte einen Verschluss des linken Mediahauptstamms. Im MRT am dritten Tag kleine Infarktareale in der Inselrinde
  und in den Stammganglien links ohne Einblutung. Duplexsonographisch fanden sich Plaques an beiden Karotisgabeln,
  jedoch keine relevante Stenose. In der Echokardiographie war der linke Vorhof vergrößert, ein Thrombus ließ sich
  nicht nachweisen. Kreatinin 0,8 mg/dl, LDL-Cholesterin 118 mg/dl, HbA1c 5,6 %. Die Schluckendoskopie zeigte
  anfangs eine stille Aspiration von Flüssigkeiten, bei der Kontrolle nach einer Woche war diese nicht mehr
  nachweisbar. Im EEG keine epilepsietypischen Potenziale. {command: neuer Absatz}
  Therapie und Verlauf {command: Doppelpunkt} Wir begannen {correction: 70 | nein, | 85} Minuten nach Symptombeginn
  eine Thrombolyse mit Alteplase und führten anschließend eine mechanische Thrombektomie durch. Das Gefäß konnte
  beim ersten Versuch vollständig eröffnet werden. Schon am Abend hob die Patientin den Arm wieder gegen die
  Schwerkraft. Am zweiten Tag fieberte sie bis 38,9 °C auf, das CRP stieg auf 112 mg/l. Bei Schluckstörung und einem
  Infiltrat im rechten Unterlappen behandelten wir mit Ampicillin und Sulbactam, 3 g dreimal täglich intravenös über
  {#tage: fünf Tage}. Darunter entfieberte sie rasch. Eine Magensonde war nicht erforderlich. In zwei Nächten war
  sie unruhig und desorientiert, was wir am ehesten als Delir im Rahmen des Infekts werten. Am Monitor bestand
  durchgehend Vorhofflimmern. Nach einem Kontrollbild ohne Blutungsnachweis haben wir am sechsten Tag die
  Antikoagulation begonnen und ASS abgesetzt.
  {add #all: Moment, bei der Allergie in der Anamnese fehlt etwas, da bitte anfügen: und gegen Cotrimoxazol. | und
  gegen Cotrimoxazol} {command: neuer Absatz}
  {#sozial: Die Patientin lebt mit ihrem Ehemann im zweiten Stock ohne Aufzug und war bisher völlig selbstständig.
  Ein Pflegegrad besteht nicht.} Bei Entlassung spricht sie in kurzen Sätzen mit Wortfindungsstörungen. Die
  Feinmotorik der rechten Hand ist noch eingeschränkt. Am Rollator geht sie 50 Meter sicher. Weiche Kost wird ohne
  Verschlucken gegessen. {command: neuer Absatz}
  Aktuelle Medikation {command: Doppelpunkt}
  {command: Spiegelstrich} Edoxaban 60 mg einmal täglich
  {command: Spiegelstrich} Metoprolol 47,5 mg morgens und abends
  {command: Spiegelstrich} Amlodipin 5 mg morgens
  {command: Spiegelstrich} Rosuvastatin 10 mg abends
  {command: Spiegelstrich} Levothyroxin {correction: 50 µg | äh, nein, | 75 µg} nüchtern {command: neuer Absatz}
  Die Patientin wird direkt in die neurologische Rehabilitation verlegt, Logopädie und Ergotherapie sollen dort
  täglich fortgesetzt werden. Der Blutdruck sollte dauerhaft unter 130/80 mmHg liegen. Sie wiegt derzeit 66 kg. Bei
  deutlicher Gewichtsabnahme oder nachlassender Nierenfunktion muss die Dosis von Edoxaban überprüft werden. Bitte
  achten Sie auch auf Zeichen einer Depression. Die Fahreignung ist vorerst nicht gegeben.
  {change #tage: Bei der Antibiose habe ich fünf Tage gesagt, richtig sind sieben Tage. | sieben Tage}
  {move #sozial #ziel: Die beiden Sätze zur Wohnsituation und zum Pflegegrad verschieben Sie bitte ans Ende der
  Anamnese.} {command: neuer Absatz}
  Mit freundlichen Grüßen
facts:
  - words: 77-jährige
    kind: term
    value: 77-jährige
  - words: 11. Mai
    kind: term
    time: 11. Mai
  - words: 19. Mai 2026
    kind: term
    time: 19. Mai 2026
  - words: Infarkt
    kind: diagnosis
    side: left
    site: Arteria cerebri media
    quality: Embolischer
  - words: Vorhofflimmern
    occurrence: 1
    kind: diagnosis
    severity: severe
  - words: Aspirationspneumonie
    kind: diagnosis
    side: right
    severity: severe
  - words: Arterielle Hypertonie
    kind: diagnosis
  - words: Hypothyreose
    kind: diagnosis
    quality: substituierte
  - words: aus der Hand gefallen
    kind: finding
    time: 8 Uhr
    quality: plötzlich
  - words: einzelne Silben
    kind: finding
  - words: Kopfschmerzen
    kind: finding
    polarity: negated
    site: Kopf
  - words: Sturz
    kind: finding
    polarity: negated
  - words: Krampfanfall
    kind: finding
    polarity: negated
  - words: Gerinnungshemmer
    kind: drug
    polarity: negated
  - words: Herzstolpern
    kind: finding
    time: In letzten Monaten
  - words: Schlaganfall
    kind: diagnosis
    person: brother
    time: 70 Jahren
  - words: Metamizol
    kind: allergy
    time: Bekannt
  - words: Cotrimoxazol
    kind: allergy
    severity: severe
  - words: Aufzug
    kind: term
    polarity: negated
  - words: Pflegegrad
    kind: term
    polarity: negated
  - words: lebt
    kind: term
    quality: mit ihrem Ehemann; im zweiten Stock
  - words: selbstständig
    kind: finding
    time: bisher
  - words: Wache
    kind: quality
  - words: Aphasie
    kind: finding
    quality: schwerer; not flüssiger
  - words: Aufforderungen
    kind: finding
    quality: befolgt
  - words: isokor
    kind: quality
    site: Pupillen
  - words: Blickwendung
    kind: finding
    polarity: negated
  - words: Gesichtsfeldausfall
    kind: finding
    polarity: negated
  - words: Hängender Mundwinkel
    kind: finding
    side: right
    severity: severe
  - words: Hemiparese
    kind: finding
    side: right
    quality: armbetonte
  - words: Babinski
    kind: finding
    side: right
    quality: positiv
  - words: Stand und Gang
    kind: finding
    quality: not prüfbar
  - words: Blutdruck
    occurrence: 1
    kind: vital
    value: 178/95 mmHg
    severity: severe
  - words: Puls
    kind: vital
    value: '104'
    quality: unregelmäßig
  - words: Temperatur
    kind: vital
    value: 36,8 °C
    severity: severe
  - words: Blutzucker
    kind: laboratory
    value: 126 mg/dl
    severity: severe
  - words: CT
    kind: procedure
    value: ersten
  - words: Blutung
    kind: finding
    polarity: negated
  - words: Infarktfrühzeichen
    kind: finding
    polarity: negated
  - words: Gefäßdarstellung
    kind: procedure
  - words: Verschluss
    kind: diagnosis
    side: left
    site: Mediahauptstamms
    severity: severe
  - words: MRT
    kind: procedure
    time: dritten Tag
  - words: Infarktareale
    kind: finding
    side: left
    site: Inselrinde; Stammganglien
    quality: kleine
  - words: Einblutung
    kind: finding
    polarity: negated
  - words: Duplexsonographisch
    kind: procedure
  - words: Plaques
    kind: finding
    side: both
    site: Karotisgabeln
  - words: Stenose
    kind: diagnosis
    polarity: negated
    quality: relevante
  - words: Echokardiographie
    kind: procedure
  - words: vergrößert
    kind: quality
    side: left
    site: Vorhof
  - words: Thrombus
    kind: finding
    polarity: negated
  - words: Kreatinin
    kind: laboratory
    value: 0,8 mg/dl
    severity: severe
  - words: LDL-Cholesterin
    kind: laboratory
    value: 118 mg/dl
    severity: severe
  - words: HbA1c
    kind: laboratory
    value: 5,6 %
    severity: severe
  - words: Schluckendoskopie
    kind: procedure
  - words: Aspiration
    kind: finding
    quality: stille; Flüssigkeiten
    time: anfangs
    severity: severe
  - words: nachweisbar
    kind: finding
    polarity: negated
    time: nach einer Woche
  - words: EEG
    kind: procedure
  - words: epilepsietypischen Potenziale
    kind: finding
    polarity: negated
  - words: Thrombolyse
    kind: procedure
    time: 85 Minuten
  - words: Alteplase
    kind: drug
    action: begannen
    severity: severe
  - words: Thrombektomie
    kind: procedure
  - words: eröffnet
    kind: quality
    site: Gefäß
    quality: vollständig
  - words: gegen die Schwerkraft
    kind: finding
    site: Arm
    time: am Abend
  - words: fieberte
    kind: finding
    time: zweiten Tag
    value: 38,9 °C
  - words: CRP
    kind: laboratory
    value: 112 mg/l
  - words: Schluckstörung
    kind: finding
    severity: severe
  - words: Infiltrat
    kind: finding
    side: right
    site: Unterlappen
    severity: severe
  - words: Ampicillin
    kind: drug
    dose: 3 g
    frequency: dreimal; täglich
    route: intravenös
    time: über sieben Tage
  - words: Sulbactam
    kind: drug
    dose: 3 g
    frequency: dreimal; täglich
    route: intravenös
    time: über sieben Tage
    severity: severe
  - words: entfieberte
    kind: finding
  - words: Magensonde
    kind: procedure
    polarity: negated
  - words: unruhig
    kind: finding
    time: In zwei Nächten
  - words: desorientiert
    kind: finding
  - words: Delir
    kind: diagnosis
    uncertain: true
  - words: Infekts
    kind: diagnosis
  - words: Vorhofflimmern
    occurrence: 2
    kind: diagnosis
    time: durchgehend
  - words: Blutungsnachweis
    kind: finding
    polarity: negated
  - words: Antikoagulation
    kind: drug
    time: sechsten Tag
    action: begonnen
    severity: severe
  - words: ASS
    kind: drug
    action: abgesetzt
    severity: severe
  - words: kurzen Sätzen
    kind: finding
  - words: Wortfindungsstörungen
    kind: finding
  - words: Feinmotorik
    kind: finding
    side: right
    site: Hand
    quality: eingeschränkt
  - words: Rollator
    kind: procedure
    value: 50 Meter
  - words: Verschlucken
    kind: finding
    polarity: negated
  - words: Weiche Kost
    kind: procedure
  - words: Edoxaban
    occurrence: 1
    kind: drug
    dose: 60 mg
    frequency: einmal; täglich
    severity: severe
  - words: Metoprolol
    kind: drug
    dose: 47,5 mg
    frequency: morgens; abends
    severity: severe
  - words: Amlodipin
    kind: drug
    dose: 5 mg
    frequency: morgens
    severity: severe
  - words: Rosuvastatin
    kind: drug
    dose: 10 mg
    frequency: abends
    severity: severe
  - words: Levothyroxin
    kind: drug
    quality: nüchtern
    dose: 75 µg
    severity: severe
  - words: Rehabilitation
    kind: procedure
    quality: neurologische
  - words: Logopädie
    kind: procedure
    frequency: täglich
    action: fortgesetzt
  - words: Ergotherapie
    kind: procedure
    frequency: täglich
    action: fortgesetzt
  - words: Blutdruck
    occurrence: 2
    kind: vital
    value: unter 130/80 mmHg
  - words: wiegt
    kind: vital
    time: derzeit
    value: 66 kg
  - words: Gewichtsabnahme
    kind: finding
    uncertain: true
  - words: Nierenfunktion
    kind: laboratory
    quality: nachlassender
    uncertain: true
  - words: Edoxaban
    occurrence: 2
    kind: drug
    action: überprüft
    severity: severe
  - words: Depression
    kind: diagnosis
    uncertain: true
  - words: Fahreignung
    kind: term
    polarity: negated
    time: vorerst
