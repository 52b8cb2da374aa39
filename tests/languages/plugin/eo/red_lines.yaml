common: la, kaj, de, en, al, mi, vi, li, ŝi, ni, ili, estas, estis, ke, por, kun
fillers: nu, do, fakte
negation_leads: true
stock: dankon pro spektado
