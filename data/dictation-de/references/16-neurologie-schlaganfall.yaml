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
