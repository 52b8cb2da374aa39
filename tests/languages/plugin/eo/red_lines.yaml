common: la, kaj, de, en, al, mi, vi, li, ŝi, ni, ili, estas, estis, ke, por, kun
fillers: nu, do, fakte
"yes": jes
"no": ne
negations: ne, neniam, neniu, nenio, sen
negation_leads: true
stock: dankon pro spektado
