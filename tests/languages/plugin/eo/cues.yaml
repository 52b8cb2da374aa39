rules:
  - {kind: small, phrases: "ne nur, ĉu ne"}
  - {kind: answer, only_in: conversation, values: {"yes": jes, "no": ne}, before: <break>}
  - {kind: negation, scope: list, phrases: "ne, neniam, neniu, neniun, nenio, sen"}
  - {kind: side, values: {left: "maldekstra, maldekstran", right: "dekstra, dekstran"}}
  - {kind: daytime, values: {morning: matene, evening: vespere}}
  - {kind: pronoun, values: {male: li, female: ŝi}}
  - {kind: relation, values: {and: kaj}}
  - {kind: small, phrases: "la, de, en, al, estas, havas"}
statement_starts: li, ŝi, estas, havas
