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
  - words: Kontrastmittel
    kind: drug
    polarity: negated
  - words: 86-jährige
    kind: term
    value: 86-jährige
  - words: Sturz
    kind: finding
  - words: Rivaroxaban
    kind: drug
    severity: severe
  - words: schläfrig
    kind: finding
    quality: zunehmend
  - words: Voraufnahmen
    kind: term
    polarity: negated
  - words: Saum
    kind: finding
    side: right
    site: Hemisphäre
    quality: sichelförmiger; hyperdenser
    value: 11 mm
  - words: verstrichen
    kind: quality
    site: Furchen
  - words: eingeengt
    kind: quality
    side: right
    site: Seitenventrikel
  - words: verlagert
    kind: finding
    side: left
    site: Mittellinie
    value: 6 mm
  - words: frei
    kind: quality
    site: basalen Zisternen
  - words: Subarachnoidalblutung
    kind: diagnosis
    polarity: negated
  - words: Ventrikeleinbruch
    kind: diagnosis
    polarity: negated
  - words: Infarkt
    kind: diagnosis
    polarity: negated
    quality: demarkierter; frischer
  - words: Lakune
    kind: finding
    side: left
    site: Thalamus
    quality: Alte
  - words: Marklagerveränderungen
    kind: finding
    quality: fleckige
  - words: mikroangiopathisch
    kind: quality
    uncertain: true
  - words: Kalottenfraktur
    kind: diagnosis
    polarity: negated
    site: Kalotte
  - words: Galeahämatom
    kind: finding
    side: right
    site: parietal
  - words: belüftet
    kind: quality
    site: Nasennebenhöhlen; Mastoidzellen
    quality: regelrecht
  - words: Alignement
    kind: finding
    site: Halswirbelsäule
    quality: Erhaltenes
  - words: intakt
    kind: quality
    site: Dens
  - words: mittig
    kind: quality
    site: Dens
  - words: Fraktur
    kind: diagnosis
    polarity: negated
  - words: Schwellung
    kind: finding
    polarity: negated
    quality: prävertebrale
  - words: Osteochondrose
    kind: diagnosis
    quality: Ausgeprägte
    site: unteren Segmente
  - words: Einengung
    kind: diagnosis
    side: both
    site: Neuroforamina
  - words: Subduralhämatom
    kind: diagnosis
    side: right
    quality: Akutes; raumforderndes
  - words: Mittellinienverlagerung
    kind: finding
    severity: severe
  - words: Einklemmung
    kind: finding
    polarity: negated
  - words: Notaufnahme
    kind: term
    time: 22 Uhr
    action: durchgegeben
  - words: Neurochirurgie
    kind: term
    action: verständigt
