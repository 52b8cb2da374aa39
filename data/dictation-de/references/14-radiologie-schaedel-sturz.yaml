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
