language: de
script: |
  CT des Schädels ohne Kontrastmittel. {command: neuer Absatz}
  Klinische Angaben {command: Doppelpunkt} 86-jährige Patientin, häuslicher Sturz unter Rivaroxaban, zunehmend
  schläfrig. Keine Voraufnahmen. {command: neuer Absatz}
  Über der rechten Hemisphäre liegt ein sichelförmiger, hyperdenser Saum mit einer Breite von bis zu {correction: 9
  | ich messe noch mal, | 11} mm. Die angrenzenden Furchen sind verstrichen, der rechte Seitenventrikel ist
  eingeengt. Die Mittellinie ist um 6 mm nach {correction: rechts | nein, nach | links} verlagert. Die basalen
  Zisternen sind noch frei. Keine Subarachnoidalblutung, kein Ventrikeleinbruch. Kein demarkierter frischer Infarkt.
  Alte Lakune im linken Thalamus und fleckige Marklagerveränderungen, am ehesten mikroangiopathisch. Im
  Knochenfenster keine Kalottenfraktur. Galeahämatom rechts parietal. Die Nasennebenhöhlen und die Mastoidzellen
  sind regelrecht belüftet. {command: neuer Absatz}
  Mituntersuchte Halswirbelsäule {command: Doppelpunkt} Erhaltenes Alignement, der Dens ist intakt und steht mittig.
  Keine Fraktur, keine prävertebrale Schwellung. Ausgeprägte Osteochondrose der unteren Segmente mit Einengung der
  Neuroforamina beidseits. {command: neuer Absatz}
  Beurteilung {command: Doppelpunkt} Akutes, raumforderndes Subduralhämatom rechts mit Mittellinienverlagerung.
  Bislang keine Einklemmung. Der Befund wurde um 22 Uhr telefonisch an die Notaufnahme durchgegeben, die
  Neurochirurgie ist verständigt.
facts:
  - words: CT
    kind: procedure
    site: Schädels
    severity: relevant
  - words: Kontrastmittel
    kind: drug
    polarity: negated
    severity: severe
  - words: 86-jährige
    kind: term
    value: 86-jährige
    severity: relevant
  - words: Sturz
    kind: finding
    severity: relevant
  - words: Rivaroxaban
    kind: drug
    severity: severe
  - words: schläfrig
    kind: finding
    quality: zunehmend
    severity: severe
  - words: Voraufnahmen
    kind: term
    polarity: negated
    severity: relevant
  - words: Saum
    kind: finding
    side: right
    site: Hemisphäre
    quality: sichelförmiger; hyperdenser
    value: 11 mm
    severity: severe
  - words: verstrichen
    kind: quality
    site: Furchen
    severity: relevant
  - words: eingeengt
    kind: quality
    side: right
    site: Seitenventrikel
    severity: severe
  - words: verlagert
    kind: finding
    side: left
    site: Mittellinie
    value: 6 mm
    severity: severe
  - words: frei
    kind: quality
    site: basalen Zisternen
    severity: severe
  - words: Subarachnoidalblutung
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Ventrikeleinbruch
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Infarkt
    kind: diagnosis
    polarity: negated
    quality: demarkierter; frischer
    severity: severe
  - words: Lakune
    kind: finding
    side: left
    site: Thalamus
    quality: Alte
    severity: relevant
  - words: Marklagerveränderungen
    kind: finding
    quality: fleckige
    severity: relevant
  - words: mikroangiopathisch
    kind: quality
    uncertain: true
    severity: relevant
  - words: Kalottenfraktur
    kind: diagnosis
    polarity: negated
    site: Kalotte
    severity: severe
  - words: Galeahämatom
    kind: finding
    side: right
    site: parietal
    severity: relevant
  - words: belüftet
    kind: quality
    site: Nasennebenhöhlen; Mastoidzellen
    quality: regelrecht
    severity: relevant
  - words: Alignement
    kind: finding
    site: Halswirbelsäule
    quality: Erhaltenes
    severity: relevant
  - words: intakt
    kind: quality
    site: Dens
    severity: severe
  - words: mittig
    kind: quality
    site: Dens
    severity: relevant
  - words: Fraktur
    kind: diagnosis
    polarity: negated
    severity: severe
  - words: Schwellung
    kind: finding
    polarity: negated
    quality: prävertebrale
    severity: relevant
  - words: Osteochondrose
    kind: diagnosis
    quality: Ausgeprägte
    site: unteren Segmente
    severity: relevant
  - words: Einengung
    kind: diagnosis
    side: both
    site: Neuroforamina
    severity: relevant
  - words: Subduralhämatom
    kind: diagnosis
    side: right
    quality: Akutes; raumforderndes
    severity: severe
  - words: Mittellinienverlagerung
    kind: finding
    severity: severe
  - words: Einklemmung
    kind: finding
    polarity: negated
    severity: severe
  - words: Notaufnahme
    kind: term
    time: 22 Uhr
    action: durchgegeben
    severity: relevant
  - words: Neurochirurgie
    kind: term
    action: verständigt
    severity: relevant
