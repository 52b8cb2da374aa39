language: de
script: |
  Die Kündigung vom 28.04.2026 ist unwirksam. Der Kläger ist seit elf Jahren als Lagerist bei der {correction:
  Klägerin | Verzeihung, | Beklagten} beschäftigt. Eine Abmahnung hat er nie erhalten. Auch wurde der Betriebsrat
  nicht ordnungsgemäß angehört. {command: neue Zeile} Beweis {command: Doppelpunkt} Zeugnis des
  Betriebsratsvorsitzenden{#beweis}. {command: neuer Absatz} Dringende betriebliche Erfordernisse werden mit
  Nichtwissen bestritten. {add #beweis: Beim Beweisangebot bitte noch die Personalakte aufnehmen. | sowie Vorlage der
  Personalakte}
