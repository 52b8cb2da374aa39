language: de
script: |
  Hemithyreoidektomie rechts bei kaltem Knoten. {command: neuer Absatz}
  Die 44-jährige Lehrerin hat einen wachsenden Knoten von 3 cm, die Punktion ergab eine follikuläre Neoplasie. Ein
  Karzinom lässt sich somit nicht ausschließen. Die Stoffwechsellage ist euthyreot, das Calcitonin normal. Beide
  Stimmbänder waren gestern frei beweglich. {command: neuer Absatz}
  Lagerung mit leicht überstrecktem Kopf. Kragenschnitt von 4 cm in einer Hautfalte, Durchtrennen des Platysmas und
  Auseinanderdrängen der geraden Halsmuskulatur. Der Nervus vagus wird aufgesucht und gibt ein regelrechtes Signal.
  Kapselnahes Absetzen der oberen Polgefäße. Der Knoten ist derb, aber gut verschieblich und wächst nicht in die
  Umgebung ein. Darstellen des Nervus recurrens, der {correction: vor | nein, | hinter} der unteren
  Schilddrüsenarterie verläuft. Die obere Nebenschilddrüse bleibt gut durchblutet erhalten. Die untere verfärbt sich
  dunkel und wird deshalb zerkleinert und in den rechten Kopfwendermuskel verpflanzt. Ablösen des Lappens von der
  Luftröhre und Absetzen samt Isthmus. Keine verdächtigen Lymphknoten. Das Nervensignal ist am Ende unverändert.
  {delete: Einlage einer Drainage. | Ach nein, Satz löschen.} Auch unter Überdruckbeatmung keine Blutung. Naht der
  Muskulatur, Intrakutannaht. {command: neuer Absatz}
  Postoperativ stündlich den Hals kontrollieren, bei Schwellung oder Stridor sofort den Dienstarzt rufen. Kalzium
  morgen früh. Vorerst kein Levothyroxin, Schilddrüsenwerte in {correction: vier | | sechs} Wochen.
