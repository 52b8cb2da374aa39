language: de
script: |
  Vorläufiger Entlassungsbrief. {command: neuer Absatz}
  Diagnose {command: Doppelpunkt} Infektexazerbation einer schweren COPD mit Hyperkapnie. {command: neuer Absatz}
  Die 72-jährige Patientin kam mit seit vier Tagen zunehmender Atemnot und gelbgrünem Auswurf. Thoraxschmerzen und
  Hämoptysen wurden verneint. Bei Aufnahme Atemfrequenz 28 pro Minute, Sauerstoffsättigung 84 %, Temperatur 38,1 °C.
  Über beiden Lungen ausgeprägtes Giemen bei verlängertem Exspirium. In der Blutgasanalyse zeigte sich eine
  respiratorische {correction: Alkalose | Unsinn, | Azidose} mit einem Kohlendioxidpartialdruck von 62 mmHg. Im
  Röntgenbild kein Infiltrat. {command: neuer Absatz}
  Wir behandelten zwei Nächte mit nichtinvasiver Beatmung, außerdem mit Prednisolon {#pred: 50 mg} täglich über fünf
  Tage und mit Salbutamol über den Vernebler. Wegen einer Penicillinallergie erhielt sie Doxycyclin. Eine Intubation
  war nicht notwendig. Im Sputum wuchs Haemophilus influenzae. Das CRP fiel von 94 auf 18 mg/l. Unter dem Kortison
  stieg der Blutzucker vorübergehend bis 240 mg/dl, ein Diabetes ist nicht vorbekannt. Bei Entlassung liegt die
  Sättigung ohne Sauerstoff bei 92 %. {command: neuer Absatz}
  Weitere Therapie {command: Doppelpunkt}
  {command: Spiegelstrich} Tiotropium 18 µg einmal täglich inhalativ
  {command: Spiegelstrich} Formoterol 12 µg zweimal täglich inhalativ
  {command: Spiegelstrich} Doxycyclin 100 mg morgens noch bis {correction: Donnerstag | nein, bis | Freitag}
  {command: neuer Absatz}
  {change #pred: Ich sehe gerade in der Kurve, das Prednisolon waren 40 mg, bitte oben ausbessern. | 40 mg} Eine
  Langzeitsauerstofftherapie ist derzeit nicht angezeigt. Wir empfehlen Lungensport, die Impfung gegen Pneumokokken
  und eine Kontrolle der Blutgase in sechs Wochen. {command: neuer Absatz}
  Die Patientin raucht noch etwa zehn Zigaretten täglich und möchte aufhören. Wir haben ein Nikotinpflaster mit 14
  mg pro Tag begonnen. {delete: Der Ehemann raucht auch. | Ach, lassen Sie das weg.} Da es bereits die zweite
  Exazerbation in diesem Winter war, sollte ambulant über ein inhalatives Steroid entschieden werden. Bitte
  bestimmen Sie dazu im infektfreien Intervall die Eosinophilen.
