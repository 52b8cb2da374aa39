language: Deutsch
numbers: {decimal: ",", thousands: ".", "yes": ja, "no": nein}
labels: {
  Medical dictation: Ärztliches Diktat, Nursing entry: Pflegeeintrag, Consultation transcript: Gesprächstranskript,
  Medical scribe: Medizinischer Scribe, Legal dictation: Juristisches Diktat, General dictation: Allgemeines Diktat,
  Clinical handover: Klinische Übergabe, Interview: Interview,
  "A physician dictates a letter or a report, with spoken commands and corrections.":
    "Eine Ärztin oder ein Arzt diktiert einen Brief oder Befund, mit gesprochenen Befehlen und Korrekturen.",
  "A nurse speaks a short note, with spoken commands and corrections.":
    "Eine Pflegekraft spricht eine kurze Notiz, mit Befehlen und Korrekturen.",
  "A doctor and a patient talk, and the service writes down what both say.":
    "Arzt und Patient sprechen miteinander, und der Dienst schreibt mit, was beide sagen.",
  "The service writes a note from a conversation, which is checked against the required facts.":
    "Der Dienst schreibt aus einem Gespräch eine Notiz, die an den geforderten Fakten geprüft wird.",
  "Every word matters, so the output is compared with the document as the speaker meant it.":
    "Jedes Wort zählt, darum wird die Ausgabe mit dem Dokument verglichen, wie es gemeint war.",
  "A nurse hands a patient over to the next shift.": "Eine Pflegekraft übergibt einen Patienten an die nächste Schicht.",
  "Long, spontaneous speech in any language. WER is only a smoke test here, and ranks nothing.":
    "Lange, spontane Rede in beliebiger Sprache. Die Wortfehlerrate dient hier nur als Grobprüfung.",

  specialty: Fachgebiet, pronunciation: Aussprache, conditions: Bedingungen, sample rate: Abtastrate, codec: Codec,
  channels: Kanäle, duration: Dauer, rights: Nutzungsrechte, document: Dokument, tier: Stufe, variety: Varietät,
  source: Quelle, dialect: Dialekt, not stated: ohne Angabe,
  under 30 s: unter 30 s, 30 s to 2 min: 30 s bis 2 min, 2 to 5 min: 2 bis 5 min, 5 min and more: ab 5 min,
  quiet: ruhig, background noise: Hintergrundgeräusch, distant microphone: entferntes Mikrofon, telephone: Telefon,
  low bit rate: niedrige Bitrate, standard: Standard, standard (synthetic): Standard (synthetisch),
  regional German: regional gefärbt, Austrian: österreichisch, Swiss: schweizerisch, non-native: nicht muttersprachlich,
  easy: leicht, harder: schwerer, extreme: extrem,

  cardiology: Kardiologie, emergency medicine: Notfallmedizin, endocrinology: Endokrinologie,
  gastroenterology: Gastroenterologie, general practice: Allgemeinmedizin, general surgery: Allgemeinchirurgie,
  geriatrics: Geriatrie, gynaecology: Gynäkologie, hematology: Hämatologie, internal medicine: Innere Medizin,
  nephrology: Nephrologie, neurology: Neurologie, obstetrics: Geburtshilfe, oncology: Onkologie,
  orthopaedics: Orthopädie, orthopedics: Orthopädie, paediatrics: Pädiatrie, pediatrics: Pädiatrie,
  palliative care: Palliativmedizin, psychiatry: Psychiatrie, pulmonology: Pneumologie, radiology: Radiologie,
  respiratory medicine: Pneumologie, surgery: Chirurgie, urology: Urologie, administration: Verwaltung,
  business: Wirtschaft, civil law: Zivilrecht, contract law: Vertragsrecht, criminal law: Strafrecht,
  employment law: Arbeitsrecht, inheritance law: Erbrecht, tenancy law: Mietrecht,

  admission note: Aufnahmebefund, application: Antrag, business letter: Geschäftsbrief, care report: Pflegebericht,
  clinic letter: Ambulanzbrief, consultation report: Konsilbericht, contract clause: Vertragsklausel,
  discharge letter: Entlassbrief, emergency note: Notfallbericht, file note: Aktenvermerk, handover: Übergabe,
  home care report: Bericht der häuslichen Pflege, imaging report: Bildbefund, "lawyer's letter": Anwaltsschreiben,
  medical certificate: Attest, minutes: Protokoll, operation note: Operationsbericht, pleading: Schriftsatz,
  procedure report: Untersuchungsbericht, progress note: Verlaufsnotiz, referral: Überweisung,
  shift report: Schichtbericht, statement of claim: Klageschrift, tumour board note: Tumorboard-Protokoll,
  wound report: Wundbericht,
}

private: privater Bericht
all: Alle
count: Anzahl
figure: Kennzahl
kind: Art
rank: Rang
recordings: Aufnahmen
system: System
value: Wert
of: "{part} von {whole}"
not_scored: nicht bewertet
not_checked: nicht geprüft
languages: {
  ar: Arabisch, de: Deutsch, el: Griechisch, en: Englisch, es: Spanisch, fr: Französisch, hi: Hindi, it: Italienisch,
  ja: Japanisch, ko: Koreanisch, nl: Niederländisch, pt: Portugiesisch, sv: Schwedisch, th: Thai, tr: Türkisch,
  zh: Chinesisch, und: Sprache nicht angegeben,
}

nav: {home: Start, results: Ergebnisse, engines: Erkenner, method: Methode, manual: Handbuch, earlier: Frühere Releases, crumbs: Sie sind hier}
tabs: {index: Rangliste, safest: Sicherheit, red-lines: Rote Linien, corpus: Das Korpus}
method:
  figures: Was die Zahlen bedeuten
  index: Disziplinen und Texte
  words: Wörter
  facts: Fakten und Schweregrad
  scribe: Die Notiz eines Scribes
  instructions: Anweisungen und Nacharbeit
  score: Die Gesamtwertung
  red-lines: Rote Linien und Referenzprüfung
  handover: Klinische Übergabe
  uncertainty: Unsicherheit
  example: Ein Rechenbeispiel
outdated:
  title: Ein früheres Release.
  text: Diese Seite gehört zu Release {name}. <a href="{url}">Aktuell ist {current}.</a>
manual:
  english_only: Das Handbuch zeigt, wie Sie Produkte mit eigenen Aufnahmen prüfen und wie ein System in eine Rangliste kommt. Es liegt nur auf Englisch vor.
  open: Englisches Handbuch öffnen
not_found: {title: Unter dieser Adresse gibt es keine Seite, home: Zur Startseite}
report:
  private: Dieser Bericht zitiert die Aufnahmen und kann Patientendaten enthalten. Er lädt nichts nach und sendet nichts.

home:
  title: Welcher Spracherkennung kann eine Klinik vertrauen?
  lede: ScribeIndex zählt die Fehler, die Patienten schaden könnten, etwa eine falsche Dosis oder ein verlorenes „kein“, und zeigt den Satz hinter jedem.
  example:
    said: "Ein erfundenes Beispiel. Diktiert wird:"
    reference: Sie hat kein Fieber und keinen Husten.
    harmless: "Ein Wort fehlt, ohne Folgen:"
    first: Sie hat kein Fieber, <mark class="deletion">und</mark> keinen Husten.
    severe: "Ein Wort fehlt, potenziell schwerwiegend:"
    second: Sie hat <mark class="severe"><del>kein</del> Fieber</mark> und keinen Husten.
  leaders: Alle Disziplinen
  reading: >-
    Dies sind die Ergebnisse von <a href="{release}">Release {name}</a>. Ein Rang ist eine Spanne, wo die Daten Systeme
    nicht trennen können. Lesen Sie, <a href="{figures}">was die Zahlen bedeuten</a> und
    <a href="{method}">wie gemessen wird</a>.
  cannot: Was dieses Korpus nicht zeigen kann
  tied: Nach den Daten kommen {n} Systeme für Platz 1 in Frage.
  all: Alle {n} Systeme
  all_one: Das Ergebnis
  why_not_wer: Warum nicht einfach falsche Wörter zählen?
  wer_misleads: Die übliche Wortfehlerrate bewertet diese beiden Ausgaben gleich. ScribeIndex prüft, ob die klinischen Fakten erhalten bleiben, wie viele Fehler schaden könnten und wie lange das Korrigieren dauert.
  earlier: Diese Zahlen stammen aus Release {earlier} und folgen dessen Regeln. Release {name} wurde ohne dieses Korpus erstellt.

safest:
  title: Welches ist am sichersten?
  link: Das sicherste, und warum
  rests_on: Worauf das beruht.
  untested: Ob solche Abstände mehr als Zufall sind, hat dieses Release nicht geprüft.
  why: "Warum: was schiefgeht"
  commonest: "Die potenziell schweren Fehler von {name} sind am häufigsten von dieser Art:"
  follow: Jede Zahl führt zu ihren Sätzen.
  with_words: "Die Sätze sind zu lesen bei:"
  more: Zur Reihenfolge und ihren Gründen
  order: Die Reihenfolge nach schweren Fehlern
  reading: Ein System könnte das sicherste sein, wenn sein <a href="{rank}">Rang</a> bei 1 beginnt. Der Strich ist die gemessene Rate, der Balken ihr <a href="{interval}">Intervall</a>.
  shades: Die potenziell schweren Fehler jedes Systems nach Art. Je kräftiger die Farbe, desto mehr Systeme machen weniger Fehler dieser Art.
  open: Unter denen mit offenen Gewichten macht {name} die wenigsten.
  others: "{n} weitere könnten das sicherste sein."
  others_one: Ein weiteres könnte das sicherste sein.
  all_kinds: Alle Systeme nach Fehlerart vergleichen
  fewest: "{name} macht die wenigsten potenziell schweren Fehler: {n} in {outputs} Ausgaben."
  next: "Es folgt {name} mit {n} in {outputs}."

release:
  title: Release {name}
  scored_by: Bewertet nach <a href="{url}">Protokoll {protocol}</a>, Bewertungsmodell {model} und der Faktenrubrik {rubric}.
  frozen: Dieses Release wurde am {date} eingefroren. Seine Zahlen ändern sich nicht mehr.
  open: Dieses Release ist noch nicht eingefroren. Seine Zahlen können sich noch ändern.
  withdrawn: Am {date} wurden Texte oder Audio entfernt, weil die Erlaubnis dazu zurückgezogen wurde.
  made_by: Erstellt hat es ScribeIndex {version}.
  made_by_commit: Erstellt hat es ScribeIndex {version}, Commit <code>{commit}</code>.
  absent_title: Aus einem früheren Release
  absent: Release {name} wurde ohne die folgenden Daten erstellt. Diese Zahlen stammen aus Release {earlier} und folgen dessen Regeln. Mit den Zahlen darüber sind sie nicht vergleichbar.
  no_method: Release {name} wurde ohne diese Seite veröffentlicht. Die Werte, nach denen es bewertet wurde, stehen in <a href="{url}">release.json</a>.
  empty: Dieses Release enthält noch kein Korpus.
  corpora: Ergebnisse
  data: Daten
  every_figure: Alle Zahlen als Tabelle
  protocol: Die Werte des Protokolls
  schema: JSON-Schema
  hashes: Prüfsummen
  cite: Zitieren
  citation: ScribeIndex-Ergebnisse, Release {name} (Protokoll {protocol}).
  cite_about: Die Prüfsumme ist die der Datei SHA256SUMS, in der die Prüfsumme jeder Datendatei dieses Releases steht.

changes:
  title: Was sich seit Release {old} bewegt hat
  about: Jede Zahl steht hier, wie sie in Release {old} war und in {new} ist, dazu die Quellen, die sich geändert haben.
  why: Warum sich die Zahlen bewegt haben
  reasons:
    words: Jedes geänderte Wort zählt jetzt, wenn keine genannte Regel es entschuldigt. Zuvor war ein Wort harmlos, das keine Regel kannte. Daher gibt es mehr Fakten, auch in Alltagswörtern.
    classes: Die Klasse eines Fehlers richtet sich danach, was man beim Lesen irrtümlich glauben könnte. Eine verlorene Diagnose, ein verlorener Befund oder eine verlorene Antwort ist jetzt potenziell schwer, und ein Schreibfehler mit nur einer Lesart macht keinen Fakt falsch.
    undecided: Wo die Regeln die Umformulierung einer KI nicht beurteilen können, ist der Fall weder richtig noch falsch, bis ein Mensch entscheidet. Zuvor zählte er als Fehler.
    ranks: Für die Ränge zählt eine abgebrochene Aufnahme als leere Ausgabe, und sie beruhen auf einem anderen Test. Auch neue Systeme verschieben sie.
  not_comparable: Eine bewegte Zahl zeigt also nicht, dass ein System besser oder schlechter wurde. Vergleichen Sie Systeme nur innerhalb eines Releases.
  protocol: Das Protokoll
  value: Wert
  none: Das Protokoll ist dasselbe.
  same_sources: Das Korpus und seine Läufe sind dieselben.
  run: Lauf
  runs: {same: derselbe, changed: geändert, added: neu, removed: entfernt}
  cause:
    added: Dieses Korpus ist neu.
    removed: Dieses Release enthält das Korpus nicht.
    corpus: Das Korpus hat sich geändert.
    runs: Die Läufe haben sich geändert.
    verdicts: Menschen haben weitere Fälle entschieden.
    scoring: Das Bewertungsprogramm hat sich geändert.

corpus:
  recordings: "{n} Aufnahmen"
  recordings_one: 1 Aufnahme
  limits: Was dieses Korpus zeigen kann und was nicht.
  version: Version {version}.
  withdrawn: "{n} Aufnahmen wurden zurückgezogen. Sie zählen in den Zahlen weiter mit, Text und Audio sind aber entfernt."
  withdrawn_one: Eine Aufnahme wurde zurückgezogen. Sie zählt in den Zahlen weiter mit, Text und Audio sind aber entfernt.
  figures_only: Die Texte dieses Korpus sind hier nicht veröffentlicht. Darum gibt es nur Zahlen und keine Fundstellen.
  missed_by_all: "Fakten, die kein System in irgendeinem Durchlauf richtig hat: {share} ({facts} von {total}). Dort kann es an der Referenz oder der Aufnahme liegen, vor allem bei einer synthetischen Stimme."
  make_up: Zusammensetzung
  versions: Jede Seite stellt die Fassungen aller Systeme zu einer Aufnahme nebeneinander.
  synthetic: synthetische Stimme
facts:
  listed: Die Fakten sind bei jeder Referenz aufgelistet.
  mixed: Die Fakten sind für {n} der Aufnahmen aufgelistet und für die übrigen von Regeln entworfen.
  drafted: Die Fakten sind von Regeln entworfen und nicht ärztlich geprüft.
density:
  here: Dichte hier
  guide: Richtwert des Protokolls
  commands: {title: Befehle, here: "{density} je 150&nbsp;s", guide: "etwa 3,5 je 150&nbsp;s, in kurzen Diktaten mehr"}
  corrections: {title: Selbstkorrekturen, here: "{density} je 100 Zahlen", guide: bei 4&nbsp;% der Werte}
  edits: {title: Änderungsanweisungen, here: "eine je {density}&nbsp;min", guide: "eine je 12,5&nbsp;min"}
  edit_kinds: Von den Änderungsanweisungen ändern {change}, ergänzen {add} und verschieben {move}. Sie stehen in {n} der Aufnahmen.
audit:
  title: Prüfung der Referenzen
  about: Bevor gezählt wird, <a href="{url}">wird jede Referenz geprüft</a>, und zwar an dem, was die Systeme gehört haben.
  left_out: <a href="{url}">{n} Aufnahmen sind ausgeschlossen</a>, weil ihre Referenzen die Prüfung nicht bestanden haben.
  left_out_one: <a href="{url}">Eine Aufnahme ist ausgeschlossen</a>, weil ihre Referenz die Prüfung nicht bestanden hat.
  nothing_left: Keine Referenz hat die Prüfung bestanden, darum gibt es keine Zahl.
  this_one: Diese Aufnahme zählt in keiner Zahl mit, weil <a href="{url}">ihre Referenz die Prüfung nicht bestanden hat</a>.
  passed: Keine Referenz ist durchgefallen.
  reason: Grund
  outcome: Folge
  failed: ausgeschlossen
  overruled: nach dem Urteil eines Menschen behalten
  flaw:
    language: Die Referenz ist in einer anderen Sprache oder eine Übersetzung.
    shift: Die Referenz ist zeitlich verschoben.
    condensed: Die Referenz verkürzt das Gesagte.
    register: Die Referenz steht in einer anderen Sprachform als das Gesagte.

board:
  ranking: Rangliste
  systems: Systeme
  reading: >-
    Der Strich ist der gemessene Wert, der Balken und die kleinen Zahlen sind sein <a href="{interval}">Intervall
    ({confidence})</a>. Ein Rang ist die Spanne der Plätze, die die Daten zulassen. Zwei Systeme, deren Ränge sich
    überlappen, können sich dennoch voneinander unterscheiden: Das sagt der Vergleich weiter unten.
  not_ranked: Es gibt keine Rangfolge, denn das Maß dieser Disziplin wurde nicht berechnet. Klinische Fakten brauchen die Sprache Deutsch oder Englisch.
  unranked: Diese Disziplin hat keine Rangfolge und keine Genauigkeitszahl. Sie zählt rote Linien, also Fehler, nach denen ein Transkript nicht zitierbar ist.
  empty: Auf diesem Korpus lief noch kein System.
  other_rules: Diese Zahlen hat eine andere Version von ScribeIndex berechnet. Mit {current} ließen sie sich nicht neu bewerten.
  other_protocol: Diese Zahlen wurden nach Protokoll {earlier} bewertet und ließen sich nicht nach {current} neu bewerten.
  all_once: Jedes System lief nur einmal. Die Streuung zwischen Wiederholungen ist darum unbekannt.
  some_once: "Nur einmal gelaufen:"
  versions: Protokoll {protocol}, Korpusversion {corpus}, Profil {profile}.
  data: "Die Daten:"
filter:
  name: Name oder Hersteller
  reset: Alle zeigen
  shown: "{shown} von {all} angezeigt"
  none: Hier passt nichts zum Filter.
engine_kind: {title: Art, open: offene Gewichte, service: Dienst, closed: geschlossenes Modell, unknown: ohne Angabe}
engine:
  hosted: betrieben von {host}
  title: Erkenner
  list: Alle gemessenen Erkenner, jeder mit einer Seite über alle Korpora. Die Art sagt, wie er hier genutzt wurde.
  measured_on: Gemessen an
  within: Seine Zahlen sind nur innerhalb eines Korpus vergleichbar.
  systems: "{n} Systeme"
  systems_one: 1 System
  earlier: aus Release {name}
  everywhere: "{name} auf allen Korpora"
  kinds:
    open: Seine Gewichte lassen sich herunterladen und auf eigenen Rechnern betreiben, soweit ihre Lizenz das erlaubt.
    service: Er wurde als Dienst genutzt, an den das Audio übertragen wird.
    closed: Seine Gewichte sind nicht veröffentlicht, und er wurde nicht als Dienst genutzt.
  safety: "{name} macht {value} potenziell schwere Fehler je 1.000 Wörter: Rang {rank} von {n} bei der Sicherheit."
  also: "Er erscheint auch als: {titles}."
form: {title: Ausgabeform, verbatim: wortnah, edited: KI-überarbeitet}
path: {title: Signalweg, upload: Upload, live: live, unknown: unbekannt}
category: {engine: Erkenner, post-processor: Nachbearbeitung, both: Erkenner mit Nachbearbeitung}
origin: {measured: hier gemessen, imported: "importiert, mit den beim Import genannten Einstellungen", submitted: "eingereicht, mit den dabei genannten Einstellungen"}
severe:
  count: Potenziell schwere Fehler
  affected: in {affected} von {n} Ausgaben
  affected_one: in {affected} von 1 Ausgabe
parts:
  title: Teile der Gesamtwertung
  about: Jeder <a href="{url}">Teil</a> reicht von 0 bis 100, und die kleine Zahl ist seine Grundlage. Ändern Sie die Gewichte, um zu sehen, wie sich die Reihenfolge ändert.
  order_holds: Die Reihenfolge bleibt unter allen {n} anderen Gewichtungen gleich, die das Protokoll prüft.
  order_changes: <strong>Die Reihenfolge hängt von den Gewichten ab:</strong> Sie ändert sich unter {changed} der {n} anderen Gewichtungen, die das Protokoll prüft.
  content: Inhalt
  severe: Sicherheit
  rework: Nacharbeit
  completion: Abschluss
  from_content: F1 {value}
  from_severe: "{value} betroffen"
  from_rework: "{value} je Stunde"
  from_completion: "{value} fertig"
  weighted: Wertung mit diesen Gewichten
  reset: Gewichte des Protokolls
  part: Teil
  rests_on: Grundlage
  points: Punkte
  weight: Gewicht
  slider: "{part}, als Schieberegler"
  formula: Wertung = ({terms}) / {sum}
  unusable: Jedes Gewicht muss eine Zahl ab 0 sein, und eines muss über 0 liegen.
ranks:
  origin: {measured: hier gemessen, imported: importiert, submitted: eingereicht}
  copy: "gleicht den Referenzen in {part} von {whole} Ausgaben"
  copies: >-
    <strong>Dieser Lauf besteht womöglich aus den Referenzen selbst.</strong> {part} seiner {whole} Ausgaben haben genau
    deren Wörter. Solange Sie nicht wissen, wie er entstand, sagen seine Zahlen nichts über einen Erkenner.
  pooled: "nur abgeschlossene Läufe: {value}"
  with_empty: "Abbrüche als leer gezählt: {value}"
  aborted: >-
    Ein abgebrochener Lauf zählt für jeden Platz, Rang und Vergleich als leere Ausgabe. Eine Ausgabe zurückzuhalten bringt
    also nichts. Der Wert allein über die abgeschlossenen Läufe steht unter dem, der den Rang bestimmt.
  as_empty: >-
    Diese Zahlen lassen {n} abgebrochene Läufe aus. Der Rang zählt sie als leere Ausgaben. {measure} mit ihnen: {figure}.
  as_empty_one: >-
    Diese Zahlen lassen einen abgebrochenen Lauf aus. Der Rang zählt ihn als leere Ausgabe. {measure} mit ihm: {figure}.
  floor: Der Teil „{part}“ ist bei {n} Systemen 0. Dort unterscheidet die Wertung sie also nicht mehr.
  floor_all: Der Teil „{part}“ ist bei allen Systemen 0. Dort unterscheidet die Wertung sie also nicht mehr.
  behind: "Die Zahl dahinter, {measure}, reicht von {low} bis {high}."
  behind_same: "Die Zahl dahinter, {measure}, ist bei jedem {low}."
  safety: Welches ist am sichersten?
  lowest: "{names} haben gleichauf die wenigsten potenziell schweren Fehler: {value} je 1.000 Wörter."
  lowest_one: "{names} macht die wenigsten potenziell schweren Fehler: {value} je 1.000 Wörter."
  safest_sure: Es ist sicherer als jedes andere System hier, bei einem Konfidenzniveau von {confidence}.
  safest_group: "Der Vorsprung ist nicht gesichert: {n} der {all} Systeme könnten das sicherste sein. Die übrigen schließen die Daten mit {confidence} Konfidenz aus."
  safest_open: Die Daten schließen keines der {all} Systeme als das sicherste aus.
  safest_alone: Es gibt kein anderes System zum Vergleich.
  safest_copies: "Vorsicht: Die Ausgaben von {names} sind womöglich die Referenzen selbst."
  safest_useless: "Vorsicht: {names} gibt nur {recall} der Fakten richtig wieder."
  own_safety: '{measure}: {figure}. Das ist <a href="{url}">Rang {rank} von {n} in der Sicherheit</a>.'
  better: "{measure}: {one} ist besser als {other}, deutlicher als der Zufall erklären würde."
  better_behind_zero: "{measure}: Beide liegen gleichauf. In den Zahlen hinter den Teilen mit 0 Punkten ist {one} aber besser als {other}, deutlicher als der Zufall erklären würde."
  unsure: "{measure}: Die Daten zeigen nicht, welches der beiden besser ist."
  more: Ist der Abstand so groß wie gemessen, würden etwa {n} weitere Aufnahmen ihn belegen.
  more_one: Ist der Abstand so groß wie gemessen, würde etwa eine weitere Aufnahme ihn belegen.
  hinges: Die unentschiedenen Fälle könnten den Abstand aufheben. Erst muss ein Mensch sie entscheiden.
  level: Ihre Werte sind gleich.
compare:
  title: Zwei Systeme vergleichen
  first: Erstes System
  second: Zweites System
  form_differs: "nicht vergleichbar: verschiedene Ausgabeformen"
  path_differs: "nicht vergleichbar: verschiedene Signalwege"
  no_script: Die Auswahl zweier Systeme braucht JavaScript. Alle Zahlen stehen auch auf der Seite jedes Systems.
scatter:
  title: Wo die Wortfehlerrate täuscht
  about: Jeder Punkt ist ein System. Hießen wenige falsche Wörter auch wenige schwere Fehler, lägen alle auf einer steigenden Linie.
  up: Schwere Fehler je Ausgabe
  logarithmic: (logarithmisch)
  misleads: >-
    Die beiden Ringe: <strong>{one}</strong> hat weniger Wortfehler als <strong>{other}</strong> ({one_rate} gegenüber
    {other_rate}), aber mehr schwere Fehler je Ausgabe ({one_severe} gegenüber {other_severe}). Es ist das deutlichste
    solche Paar, und ein kleiner Abstand kann Zufall sein.
  agrees: Hier ergeben beide Zahlen etwa dieselbe Reihenfolge.
strata:
  title: Nach Gruppen von Aufnahmen
  group: Gruppe
  heat: "Die Zellen zeigen: {measure}. Je kräftiger die Farbe, desto schlechter der Wert."
  caution: Eine kleine Gruppe sagt wenig, und Gruppen unterscheiden sich in mehr als ihrem Namen.
words:
  title: Wortfehler
  smoke_test: Wortfehler als Grobprüfung
  about: Diese Zahlen gewichten alle Wörter gleich und sind nur innerhalb einer <a href="{url}">Ausgabeform</a> vergleichbar.
latency:
  title: Wartezeit
  upload: Vom Beginn des Uploads bis zum vollständigen Ergebnis.
  live: Vom letzten abgespielten Wort bis zur letzten Änderung des Textes.
  about: Der Kasten umfasst die mittlere Hälfte der Ausgaben, die Linie alle. Zeiten sind nur innerhalb eines Signalwegs vergleichbar.
  "50": Median
  "90": 9 von 10 binnen
  "95": 19 von 20 binnen
  "100": Längste
  outputs: Gemessene Ausgaben
  median_of: Wartezeit im Median
  timed: "Gemessene Ausgaben: {n}."
  lengths: Ihre Aufnahmen dauern {shortest} bis {longest}, im Median {median}.
gains:
  title: Was die Nachbearbeitung bringt
  about: Jede Nachbearbeitung neben der Ausgabe, die sie bearbeitet hat.
  source: Bearbeitet die Ausgabe von
  change: "Änderung: {measure}"
  verdict: Mehr als Zufall?
  better: ja, besser
  worse: ja, schlechter
  unsure: nicht belegt
handover:
  title: Nach Kategorie
  about: Die Zeile Sum/Avg der sclite-Tabelle, in Prozent. Der Rang gilt innerhalb der Kategorie.
  speaker: Sprecher
  cited: Eine zitierte Zahl.
  baseline: >-
    Die Baseline von CLEF eHealth 2015, Task 1a, war Dragon Medical 11 mit Pflegevokabular, auf 100 Trainingsdokumenten
    mit {words} Wörtern:
  not_ours: Wir haben diese Daten nicht und haben sie nicht gemessen. Vergleichbar sind nur Ergebnisse auf denselben Dokumenten.
red:
  about: Eine <a href="{url}">rote Linie</a> ist ein Fehler, nach dem ein Transkript nicht zitierbar ist, so wenige Wörter er auch betrifft.
  more: Wo sie liegen, nach Gruppen, und was zurückgestellt wurde
  by_system: Nach System
  checks: Was zurückgestellt wurde, und weitere Prüfungen
  checks_about: >-
    Wo unabhängige Systeme gegen die Referenz übereinstimmen, ist die Referenz verdächtig, und keinem wird es
    angerechnet. Ein Längenverhältnis weit unter 1 heißt ausgelassene Rede, eines weit über 1 mit viel Wiederholung
    heißt Schleifen.
  suspected: Vermutete Fehler der Referenzen
  heard: Worin die Systeme übereinstimmen
  before: Gefunden
  set_aside: Zurückgestellt
  after: Angerechnet
  between_repeats: Unterschied der Wiederholungen
  single: nur ein Lauf
  strips: Wo sie liegen
  strips_about: Jeder Streifen ist eine Aufnahme von Anfang bis Ende. Ein voller Balken ist eine rote Linie, ein dünner wurde zurückgestellt.
  strips_shown: Gezeigt sind die {most} von {n} Aufnahmen mit den meisten.
  clean: "Aufnahmen ganz ohne: {n}."
red_line:
  invented_sentence: Erfundener Satz
  flipped_negation: Gekippte Verneinung
  loop: Schleife
  inserted_content: Eingefügter Inhalt
  dropped_passage: Ausgelassene Passage
  language_drift: Sprachwechsel
set_aside:
  suspect_reference: "Zurückgestellt: Unabhängige Systeme stimmen hier überein, die Referenz ist also verdächtig."
  shared_error: "Zurückgestellt: Unabhängige Systeme machen hier denselben Fehler."

result:
  rank: Rang {rank} von {n}
  intervals: Kleine Spannen sind <a href="{url}">Intervalle ({confidence})</a>.
  figures: Alle Kennzahlen
  numerator: Gezählt
  denominator: Bezogen auf
  raw: Rohe Zähler
  length_estimated: Die Länge der Aufnahmen ist unbekannt. Die Nacharbeit schätzt sie aus den Wörtern.
  worst_first: Die schlechtesten zuerst.
  shown: Dies sind {most} von {n}.
classes:
  title: Fehler nach Art und Klasse
  affected: "Ausgaben mit mindestens einem potenziell schweren Fehler: {affected} von {n}."
  borderline: "Von einem Menschen entschiedene oder überstimmte Befunde: {decided}. Unentschiedene Fälle: {undecided}."
class: {severe: Potenziell schwer, relevant: Relevant, editorial: Redaktionell, undecided: Unentschieden, red: Rote Linie, other: Weiterer Befund}
undecided:
  range: "unentschieden: {range}"
  if_wrong: "Falls es falsch ist: {severity}."
  no_errors: <a href="{url}">Unentschiedene Fälle</a> warten auf einen Menschen und zählen weder als richtig noch als falsch.
  ranks: >-
    „Unentschieden“ nennt die Spanne, die die <a href="{url}">unentschiedenen Fälle</a> eines Systems offenlassen: von
    „alle falsch“ bis „alle richtig“. Die Ränge decken sie ab.
repeats: {title: Wiederholungen, one: Durchgang, numbered: "Durchgang {number}", spread: Streuung}
aborted:
  title: Abgebrochene Läufe
  none: Keine.
  missing: es wurde nichts geliefert
  timeout: es dauerte zu lange
  error: der Dienst schlug fehl
measured:
  title: Was gemessen wurde
  protocol: Protokollversion
  corpus: Korpusversion
  track: Disziplin und Sprache
  form: Ausgabeform
  path: Signalweg
  sample: Stichprobe
  sample_size: "{recordings}; {completed} von {total} Läufen abgeschlossen"
  repeats: Wiederholungen
  single: nur ein Lauf, die Streuung zwischen Wiederholungen ist also unbekannt
  engine: Erkenner
  origin: Herkunft
  category: Kategorie
  settings: Einstellungen
  versions: Versionen
  further: Weitere Konfiguration
  none: keine genannt
  signature: Signatur

recording:
  title: Aufnahme
  numbered: Aufnahme {n}
  target: Wie es gemeint war
  transcript: Wie es gesagt wurde
  output: Wie es geliefert wurde
  all_systems: Fassungen aller Systeme
  versions: Passage für Passage, was gemeint war und was jedes System geliefert hat. Der Name eines Systems führt zu seinen Befunden.
  spoken: Wortfehler gegenüber dem Gesagten
  spots: "Zu korrigierende Stellen: {n}"
  at: bei {time}
  json: Diese Seite als JSON
  meant: Gemeint
  delivered: Geliefert
  play: Abspielen ab
  displaced: Die Ausgabe hat dies an anderer Stelle als die Referenz.
  unplayable: Dieser Browser konnte die Aufnahme nicht abspielen. Safari spielt Ogg Opus ab iOS 18.4 und macOS 15.4.
  download: Datei herunterladen
required:
  from_note: Die geforderten Fakten stammen aus einer ärztlichen Notiz desselben Besuchs, wie die Regeln sie lesen.
  from_list: Die geforderten Fakten sind beim Gespräch aufgelistet.
  from_rules: Die geforderten Fakten haben Regeln aus dem Gespräch gewählt; sie sind nicht ärztlich geprüft.
  none: Von dieser Notiz ist kein Fakt gefordert.
  short_notes: Eine Notiz, die wenig sagt, macht wenige schwere Fehler; lesen Sie diese darum neben ihrem Recall.
  some_from_note: Bei {n} der Aufnahmen stammen die geforderten Fakten aus einer ärztlichen Notiz.
  some_from_list: Bei {n} der Aufnahmen sind die geforderten Fakten aufgelistet.
  some_from_rules: Bei {n} der Aufnahmen haben Regeln die geforderten Fakten gewählt; sie sind nicht ärztlich geprüft.
support:
  supported: belegt
  contradicted: widersprüchlich
  invented: erfunden
  undecided: unentschieden
  title: Belege und Vollständigkeit
  statements: Aussagen der Notizen
  required: Geforderte Fakten
  missing: fehlend oder verfälscht
  about: >-
    Die <a href="{url}">Belege</a> zeigen, ob im Gespräch gesagt wurde, was eine Notiz behauptet. Die Vollständigkeit zeigt,
    ob die Notiz enthält, was sie enthalten muss.
visit:
  note: Die Notiz des Scribes
  conversation: Das Gespräch
  clinicians_note: Die ärztliche Notiz
  all_notes: Notizen aller Systeme
  how: Jede <a href="{url}">Aussage</a> führt zu dem Satz, aus dem sie stammt, und trägt die Nummer dieses Redebeitrags.
  turn: Redebeitrag {number}
  back: zurück zur Notiz
  in_note: in der Notiz
  errors: Fehler in der Notiz
  left_out: Ausgelassen
  source: Quelle
  noted: Notiz
experts:
  title: Neben dem Urteil der Fachleute
  about: >-
    Fachleute haben die Fakten in denselben Notizen gezählt. Ihre Werte gibt es nur je Notiz, darum stehen hier auf beiden
    Seiten Mittelwerte über die Notizen, für die unser Wert definiert ist. Überall sonst sind unsere Zähler summiert, und
    lange Notizen wiegen mehr.
  by_experts: Fachleute
  by_rules: Unsere Regeln
  notes: "{n} Notizen"
  notes_one: 1 Notiz
  correlation: >-
    Über {n} Notizen haben unser F1 und das der Fachleute eine Rangkorrelation (Spearman) von {value}; 1 wäre dieselbe
    Reihenfolge und 0 kein Zusammenhang.
instruction:
  about: Jede gesprochene Anweisung und was aus ihr wurde. Jede führt zu ihrer Aufnahme, die zeigt, was sie gekostet hat.
  commands: Befehle
  self_corrections: Selbstkorrekturen
  edits: Änderungsanweisungen
  done: Ausgeführt
  undone: Nicht ausgeführt
  written out: Mitgeschrieben
  both values: Beide Werte stehen da
  skipped: Ohne Wirkung
  carried_out: Ausgeführte Anweisungen
  summary: "Ausgeführt: {done} von {n}."
  shared_sites: Fehler, die nah beieinanderliegen, sind eine Stelle, deren Zeit einmal zählt.
  said: Gesagt
  outcome: Ergebnis
  cost: Folgen
  at_spot: "{seconds}&nbsp;s an Stelle&nbsp;{spot}"
  free: keine
  no_own_cost: keine eigenen
work: {finding: Finden, typing: Tippen, deleting: Löschen, layout: Layout, listening: Nachhören, searching: Suchen}
edit: {substitution: Ersetztes Wort, deletion: Verlorenes Wort, insertion: Zusätzliches Wort}
findings:
  title: Alle Befunde
  about: Jeder Befund führt zu seiner Stelle in der Aufnahme. ×2 heißt, dass zwei Durchgänge ihn haben und er doppelt zählt.
  wording: Falsche Wörter, die keinen Fakt ändern, sind je Aufnahme gezählt und dort markiert. Die häufigsten stehen bei den <a href="{url}">häufigen Fehlern</a>.
  instructions: Nicht ausgeführte Anweisungen
errors:
  title: Häufige Fehler
  about: Die häufigsten Wortfehler über alle Aufnahmen und Durchgänge, jeder mit seinen Stellen.
  share: "{share} aller Wortfehler <a href=\"{url}\">klingen wie das Gesagte</a>."
  drug_names: Ein Arzneiname für einen anderen
  sound_alike_one: Ähnlich klingende Wörter
  sound_alike_several: Ähnlich klingende Wortfolgen
  substitutions: Ersetzte Wörter
  deletions: Verlorene Wörter
  insertions: Zusätzliche Wörter
  said: Referenz
  written: Ausgabe
  places: Stellen
  passages: "{n} Passagen"
type:
  medication: Medikation
  allergy: Allergie
  negation: Verneinung
  side: Seite
  person: Person
  value: Wert
  opposite: Gegenteil
  time: Zeit
  uncertainty: Unsicherheit
  term: Fachbegriff
  lost: Verlorener Fakt
  invented: Erfundener Fakt
  discarded_value: Verworfener Wert
  wording: Nur Wortlaut
  command: Befehl
  deletion: Löschung
  self-correction: Selbstkorrektur
  change: Änderung
  addition: Ergänzung
  move: Verschiebung
  drug_names: Arzneinamen verwechselt
  missed_term: Schlüsselbegriff nicht erkannt
  unspoken_term: Schlüsselbegriff nicht gesagt

how:
  changed: "{feature} wurde verändert."
  lost: "{feature} ging verloren."
  added: "{feature} kam hinzu."
feature:
  polarity: Eine Verneinung
  person: Die Person
  uncertain: Ein Vorbehalt
  side: Die Seite
  site: Der Ort
  quality: Eine Beschreibung
  time: Die Zeitangabe
  value: Der Wert
  dose: Die Dosis
  frequency: Die Häufigkeit
  route: Der Applikationsweg
  action: Die Maßnahme
why:
  concept changed: Der Begriff wurde ersetzt.
  fact lost: Die Aussage fehlt.
  fact invented: Nichts in der Referenz stützt das.
  opposite: Der Sinn wurde umgekehrt.
  side: Die Seiten wurden vertauscht.
  both values: Der verworfene Wert steht neben dem endgültigen.
  written out: Die Anweisung wurde mitgeschrieben.
  skipped: Die Anweisung zeigt keine Wirkung.
  drug_names: Ein Arzneimittel steht für ein anderes.
  invented_sentence: Diesen Satz hat niemand gesagt.
  flipped_negation: Eine Aussage wurde umgekehrt.
  loop: Die Ausgabe wiederholt sich.
  inserted_content: Diese Wörter hat niemand gesagt.
  dropped_passage: Diese Passage fehlt.
  language_drift: Die Ausgabe wechselt die Sprache.

measure:
  score: Wertung
  runs.completion: Abgeschlossene Läufe
  words.rate: Wortfehler (WER)
  characters.rate: Zeichenfehler (CER)
  formatted.rate: Fehler mit Formatierung
  recognition.rate: Erkennungsfehler
  facts.f1: Richtige Fakten (F1)
  facts.precision: Richtige Aussagen (Precision)
  facts.recall: Erhaltene Fakten (Recall)
  severity.affected_share: Ausgaben mit schwerem Fehler
  severity.per_1000_words: Schwere Fehler je 1.000 Wörter
  support.rate: Belegte Aussagen
  error_rates.terms.rate: Fehler bei Fachbegriffen
  error_rates.medication.rate: Medikationsfehler
  error_rates.negation.rate: Verneinungsfehler
  error_rates.time.rate: Fehler bei Zeitangaben
  error_rates.person.rate: Fehler bei Personen
  instructions.commands.share: Ausgeführte Befehle
  instructions.self_corrections.share: Ausgeführte Selbstkorrekturen
  instructions.edits.share: Ausgeführte Änderungsanweisungen
  rework.minutes_per_audio_hour: Nacharbeit je Audiostunde
  red_lines.per_hour: Rote Linien je Audiostunde
  red_lines.per_10000_words: Rote Linien je 10.000 Wörter
  red_lines.output_ratio: Längenverhältnis
  red_lines.repetition: Wiederholung
  sound_alike.share: Ähnlich klingende Fehler
  speakers.rate: cpWER
  terms.recall: Erkannte Schlüsselbegriffe
  terms.precision: Zutreffende Schlüsselbegriffe
deviation:
  words.rate: Abweichung vom Wortlaut (WER)
  characters.rate: Abweichung vom Wortlaut (CER)

term:
  more: "Mehr: {page}"
  score:
    title: Wertung
    text: >-
      Eine Zahl von 0 bis 100, mehr ist besser. Sie verbindet vier Teile: wie viele Fakten stimmen (Inhalt), wie wenige
      Ausgaben einen schweren Fehler haben (Sicherheit), wie wenig zu korrigieren ist (Nacharbeit) und wie oft der
      Dienst überhaupt geliefert hat (Abschluss). Lesen Sie sie immer zusammen mit den schweren Fehlern.
  rank:
    title: Rang
    text: >-
      Die Plätze, die ein System nach den Daten haben könnte. Es steht unter allen nachweislich besseren und über allen
      nachweislich schlechteren, und der kleine Balken zeigt diese Spanne im Feld. Zwei Systeme, deren Ränge sich
      überlappen, können sich dennoch voneinander unterscheiden. Wer bei wenigen Aufnahmen schwer versagt hat, erhält
      einen breiten Rang, denn die Daten zeigen nicht, wie oft das geschieht.
  first_in:
    title: Vorn in den Ziehungen
    text: >-
      Wie oft ein System die wenigsten potenziell schweren Fehler hat, wenn die Aufnahmen zufällig und mit Zurücklegen
      neu gezogen werden. Das zeigt, wie sehr ein Vorsprung an wenigen Aufnahmen hängt. Ein Test ist es nicht: Was belegt
      ist, sagt allein der Rang.
  interval:
    title: Intervall
    text: >-
      Andere Aufnahmen derselben Art ergäben eine etwas andere Zahl. Das Intervall ({confidence}) ist die Spanne, in der
      sie über sehr viele Aufnahmen wahrscheinlich läge. Ein breites Intervall heißt, dass es wenige Daten gibt.
  severity:
    title: Potenziell schwere Fehler
    text: >-
      Fehler, die einem Patienten schaden könnten, wenn niemand sie bemerkt, etwa eine falsche Dosis, ein verlorenes
      „kein“ oder die falsche Seite. Sie sind <em>potenziell</em> schwer: Regeln stufen sie ein, und ein Schaden wurde
      nicht beobachtet. Andere Fehler in einem Fakt sind <em>relevant</em>, und falsche Wörter, die keinen Fakt ändern,
      sind <em>redaktionell</em>. Gezählt wird über alle Durchgänge. Ihre Rate gilt je 1.000 Wörter der Referenz.
  facts:
    title: Klinische Fakten
    text: >-
      Ein Fakt ist eine Aussage wie „kein Fieber“ oder „Ramipril 5 mg morgens“, und er stimmt nur, wenn jede Einzelheit
      stimmt. <em>Recall</em> ist der Anteil der diktierten Fakten, den die Ausgabe erhält. <em>Precision</em> ist der
      Anteil ihrer Aussagen, der stimmt. <em>F1</em> verbindet beides: Bei 90&nbsp;% ist etwa jeder zehnte Fakt falsch,
      verloren oder erfunden.
  undecided:
    title: Unentschiedene Fälle
    text: >-
      Eine KI-überarbeitete Ausgabe sagt etwas in anderen Worten, und die Regeln können weder zeigen, dass es dasselbe
      bedeutet, noch, dass es abweicht. Ein solcher Fall ist kein Fehler, bis ein Mensch ihn entscheidet. So lange tragen
      F1 und Gesamtwertung eine Spanne, von „alle diese Fälle sind falsch“ bis „alle sind richtig“. Sie ist kein
      Intervall: Mehr Aufnahmen machen sie nicht enger.
  support:
    title: Belege im Gespräch
    text: >-
      Jede Aussage in der Notiz eines Scribes ist durch etwas Gesagtes <em>belegt</em>, steht dazu im Widerspruch
      (<em>widersprüchlich</em>), ist <em>erfunden</em>, wenn davon keine Rede war, oder bleibt <em>unentschieden</em>, wenn
      die Regeln es nicht erkennen. Darauf beruht die Precision. Was eine Notiz auslässt, senkt ihren Recall.
  error_rates:
    title: Fehler nach Art
    text: >-
      Der Anteil aller Medikationen der Referenz, der in der Ausgabe falsch ist oder fehlt; ebenso für Fachbegriffe,
      Verneinungen, Zeitangaben und Personen.
  rework:
    title: Nacharbeit
    text: >-
      Eine Schätzung der Minuten, die das Korrigieren einer Stunde Diktat kostet, mit denselben Zeiten für jedes System.
      Niemand wurde dabei gestoppt, und das Durchlesen, das jedes Diktat braucht, ist nicht enthalten.
  instructions:
    title: Gesprochene Anweisungen
    text: >-
      Befehle wie „neuer Absatz“, Selbstkorrekturen wie „5 mg, nein, 10 mg“ und Änderungsanweisungen wie „bei den
      Allergien Penicillin ergänzen“. Ausgeführt ist eine, wenn die Ausgabe ihre Wirkung zeigt und nicht ihre Worte.
  runs:
    title: Abgeschlossene Läufe
    text: Wie oft der Dienst einen Text geliefert hat. Ein Lauf, der fehlschlug oder zu lange dauerte, zählt hier und in keiner gepoolten Zahl. Ab Protokoll 1.1 zählen Ränge ihn als leere Ausgabe.
  words:
    title: Wortfehler (WER)
    text: >-
      Ersetzte, verlorene und zusätzliche Wörter je 100 gesagte Wörter. Es ist das übliche Maß der Spracherkennung, aber
      ein verlorenes „nicht“ wiegt darin so viel wie ein verlorenes „und“. Bei einer KI-überarbeiteten Ausgabe zeigt es
      nur, wie weit der Wortlaut geändert wurde.
  characters:
    title: Zeichenfehler (CER)
    text: Dasselbe wie die Wortfehler, Buchstabe für Buchstabe. Ein leicht falsch geschriebenes Wort zählt hier weniger.
  formatted:
    title: Fehler mit Formatierung
    text: Wortfehler gegenüber dem fertigen Dokument, wobei auch Großschreibung, Satzzeichen und Zeilenumbrüche zählen.
  recognition:
    title: Erkennungsfehler
    text: Wortfehler ohne die Umformulierungen, die eine KI vornehmen darf. Bei einer wortnahen Ausgabe gleichen sie der WER.
  speakers:
    title: Wortfehler je Sprecher (cpWER)
    text: >-
      Die WER, wenn die Wörter jeder Person für sich verglichen werden. So zählt auch ein Wort, das der falschen Person
      zugeordnet ist. Sie wird nur für Ausgaben angegeben, die ihre Sprecher nennen.
  terms:
    title: Schlüsselbegriffe
    text: >-
      Nur wenn eine Liste von Begriffen vorliegt. „Erkannt“ ist der Anteil der gesagten Begriffe, die in der Ausgabe
      stehen, und „zutreffend“ der Anteil der Begriffe in der Ausgabe, die gesagt wurden.
  sound_alike:
    title: Ähnlich klingende Fehler
    text: >-
      Der Anteil der Wortfehler, bei denen die Ausgabe wie das Gesagte klingt, etwa „Ileum“ für „Ilium“. Ein Vokabular
      kann sie beheben, und beim Lesen werden sie leicht übersehen.
  red_lines:
    title: Rote Linien
    text: >-
      Sechs Fehler, nach denen ein Transkript nicht zitierbar ist: ein erfundener Satz, eine gekippte Verneinung, eine
      Schleife, eingefügter Inhalt, eine ausgelassene Passage und der Wechsel in eine andere Sprache. Was unabhängige
      Systeme gemeinsam haben, wird zurückgestellt. Das <em>Längenverhältnis</em> sind gelieferte durch gesagte Wörter,
      und <em>Wiederholung</em> ist der Anteil der Wörter, die eine Wendung kurz davor wiederholen. „Nicht geprüft“
      heißt, dass uns für diese Sprache die Daten fehlen.
  latency:
    title: Wartezeit und Signalweg
    text: >-
      Wie lange es dauert, bis der Text vollständig ist. Ein Dienst erhält die Aufnahme entweder als <em>Upload</em>,
      oder er hört sie <em>live</em> und kann schon beim Zuhören arbeiten. Zeiten sind darum nur innerhalb eines dieser
      Signalwege vergleichbar.
  form:
    title: Ausgabeform
    text: >-
      Eine <em>wortnahe</em> Ausgabe behält die gesprochenen Wörter, eine <em>KI-überarbeitete</em> darf sie glätten und
      umstellen. Fakten und schwere Fehler sind über beide Formen vergleichbar, Wortfehler nicht.
  sys:
    title: Die sclite-Tabelle
    text: >-
      Die Tabelle des Bewertungsprogramms des NIST: Dokumente (#&nbsp;Snt) und Wörter (#&nbsp;Wrd), dann in Prozent die
      richtigen (Corr), ersetzten (Sub), verlorenen (Del) und zusätzlichen Wörter (Ins), alle Fehler (Err) und die
      Dokumente mit einem Fehler (S.Err). Ein Stern markiert eine Anzahl, wo es kein Wort zum Teilen gibt.
  plugins:
    title: Weitere Kennzahlen
    text: Ein Plugin hat sie hinzugefügt. Seine eigene Beschreibung steht auf der Seite jedes Systems.
