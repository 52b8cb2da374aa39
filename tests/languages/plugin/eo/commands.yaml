commands:
  ". ": punkto
  ": ": dupunkto
  "\n\n": nova alineo
