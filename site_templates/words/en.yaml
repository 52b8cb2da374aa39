# The site's words. Those that a template prints with t("…") are HTML; {names} are filled in as text.
# A key that ends in _one is used where {n} is 1. Every language has the same keys, but for `labels`.
language: English
numbers: {decimal: ".", thousands: ","}
# For English words in a release's data.
labels: {}

private: private report
all: All
count: Count
figure: Figure
kind: Kind
rank: Rank
recordings: Recordings
system: System
value: Value
of: "{part} of {whole}"
not_scored: not scored
not_checked: not checked
languages: {
  ar: Arabic, de: German, el: Greek, en: English, es: Spanish, fr: French, hi: Hindi, it: Italian, ja: Japanese,
  ko: Korean, nl: Dutch, pt: Portuguese, sv: Swedish, th: Thai, tr: Turkish, zh: Chinese,
  und: language not stated,
}

nav: {home: Home, results: Results, engines: Engines, method: Method, manual: Manual, earlier: Earlier releases, crumbs: Where you are}
tabs: {index: Leaderboard, safest: Safety, red-lines: Red lines, corpus: The corpus}
method:
  figures: What the figures mean
  index: Tracks and texts
  words: Words
  facts: Facts and severity
  scribe: A scribe's note
  instructions: Instructions and rework
  score: The score
  red-lines: Red lines and the audit
  handover: Clinical handover
  uncertainty: Uncertainty
  example: A worked example
outdated:
  title: An earlier release.
  text: This page belongs to release {name}. <a href="{url}">The current one is {current}.</a>
manual:
  english_only: The manual shows how to test products on your own recordings, and how to enter a board. It is in English only.
  open: Open the manual
not_found: {title: There is no page at this address, home: Go to the home page}
report:
  private: This report quotes the recordings, and may hold patient data. It loads nothing and sends nothing.

home:
  title: Which speech recognition can a clinic trust?
  lede: ScribeIndex counts the errors that could harm a patient, such as a wrong dose or a lost “no”, and shows the sentence behind each.
  example:
    said: "A made-up example. The physician says:"
    reference: She has no fever and no cough.
    harmless: "One word lost, and no harm done:"
    first: She has no fever, <mark class="deletion">and</mark> no cough.
    severe: "One word lost, and potentially severe:"
    second: She has <mark class="severe"><del>no</del> fever</mark> and no cough.
  leaders: Every track
  reading: >-
    These are the results of <a href="{release}">release {name}</a>. A rank is a range wherever the data cannot tell
    systems apart. See <a href="{figures}">what the figures mean</a> and <a href="{method}">how they are measured</a>.
  cannot: What this corpus cannot tell
  tied: The data allows first place for {n} systems.
  all: All {n} systems
  all_one: The result
  why_not_wer: Why not just count wrong words?
  wer_misleads: The usual word error rate scores these two outputs the same. ScribeIndex checks whether the clinical facts survive, how many errors could do harm, and how long the corrections take.
  earlier: These figures are from release {earlier} and follow its rules. Release {name} was built without this corpus.

safest:
  title: which is safest?
  link: Which is safest, and why
  rests_on: What this rests on.
  untested: This release did not test whether such gaps are more than chance.
  why: "Why: what goes wrong"
  commonest: "The potentially severe errors of {name} are most often of these kinds:"
  follow: Each count leads to its sentences.
  with_words: "The sentences can be read for:"
  more: See the order, and why
  order: The order by severe errors
  reading: A system could be the safest if its <a href="{rank}">rank</a> starts at 1. The mark is the measured rate, and the bar its <a href="{interval}">interval</a>.
  shades: Each system's potentially severe errors by kind. The stronger the shade, the more systems make fewer errors of that kind.
  open: Of those with open weights, {name} makes the fewest.
  others: "{n} more could be the safest."
  others_one: One more could be the safest.
  all_kinds: Compare all systems by kind of error
  fewest: "{name} makes the fewest potentially severe errors: {n} in {outputs} outputs."
  next: "{name} follows with {n} in {outputs}."

release:
  title: Release {name}
  scored_by: Scored by <a href="{url}">protocol {protocol}</a>, scoring model {model} and the fact rubric {rubric}.
  frozen: This release was frozen on {date}, and its figures never change.
  open: This release is not frozen yet, so its figures may still change.
  withdrawn: On {date}, words or audio were taken out because their owner withdrew the permission.
  made_by: ScribeIndex {version} made it.
  made_by_commit: ScribeIndex {version} made it, at commit <code>{commit}</code>.
  absent_title: From an earlier release
  absent: Release {name} was built without the data below. These figures are from release {earlier} and follow its rules, so do not compare them with those above.
  no_method: Release {name} was published without this page. The values that it was scored by are in <a href="{url}">release.json</a>.
  empty: This release holds no corpus yet.
  corpora: Results
  data: Data
  every_figure: Every figure, for a spreadsheet
  protocol: The protocol's values
  schema: JSON Schema
  hashes: Content hashes
  cite: Citation
  citation: ScribeIndex results, release {name} (protocol {protocol}).
  cite_about: The hash is that of the file SHA256SUMS, which holds the hash of every data file of this release.

changes:
  title: What moved since release {old}
  about: Each figure is shown as it was in release {old} and as it is in {new}, with the sources that changed.
  why: Why the figures moved
  reasons:
    words: Every changed word now counts, unless a listed rule excuses it. Before, a word that no rule knew was harmless. So there are more facts, in everyday words too.
    classes: An error is classed by what a reader could wrongly believe. A lost diagnosis, finding or answer is now potentially severe, and a misspelling with only one reading makes no fact wrong.
    undecided: Where the rules cannot judge an AI's rewording, the case is neither right nor wrong until a person decides. Before, it counted as an error.
    ranks: Ranks count an aborted recording as an empty output, and rest on another test. New systems move them too.
  not_comparable: So a figure that moved does not show that a system got better or worse. Compare systems only within one release.
  protocol: The protocol
  value: Value
  none: The protocol is the same.
  same_sources: The corpus and its runs are the same.
  run: Run
  runs: {same: the same, changed: changed, added: new, removed: removed}
  cause:
    added: This corpus is new.
    removed: This release does not hold this corpus.
    corpus: The corpus changed.
    runs: The runs changed.
    verdicts: People decided further cases.
    scoring: The scoring program changed.

corpus:
  recordings: "{n} recordings"
  recordings_one: 1 recording
  limits: What this corpus can and cannot tell.
  version: Version {version}.
  withdrawn: "{n} recordings were withdrawn. They still count in the figures, but their words and audio are gone."
  withdrawn_one: One recording was withdrawn. It still counts in the figures, but its words and audio are gone.
  figures_only: The words of this corpus are not published here, so there are figures only, and no findings to read.
  missed_by_all: "Facts that no system gets right in any repeat: {share} ({facts} of {total}). There the reference or the recording may be to blame, above all where the voice is synthetic."
  make_up: Make-up
  versions: Each page sets all systems' versions of a recording beside each other.
  synthetic: synthetic voice
facts:
  listed: Its facts are listed with each reference.
  mixed: Its facts are listed for {n} of the recordings, and drafted by rules for the rest.
  drafted: Its facts are drafted by rules, and no clinician has checked them.
density:
  here: Density here
  guide: The protocol's guide
  commands: {title: Commands, here: "{density} per 150&nbsp;s", guide: "about 3.5 per 150&nbsp;s, more in short dictations"}
  corrections: {title: Self-corrections, here: "{density} per 100 numbers", guide: on 4&nbsp;% of the values}
  edits: {title: Edit instructions, here: "one per {density}&nbsp;min", guide: one per 12.5&nbsp;min}
  edit_kinds: Of the edit instructions, {change} change, {add} add and {move} move. They stand in {n} of the recordings.
audit:
  title: Audit of the references
  about: Before anything is counted, <a href="{url}">each reference is checked</a> against what the engines heard.
  left_out: <a href="{url}">{n} recordings are left out</a>, since their references failed the audit.
  left_out_one: <a href="{url}">One recording is left out</a>, since its reference failed the audit.
  nothing_left: No reference passed the audit, so there is no figure.
  this_one: This recording counts in no figure, since <a href="{url}">its reference failed the audit</a>.
  passed: No reference failed.
  reason: Reason
  outcome: Outcome
  failed: left out
  overruled: kept by a person's verdict
  flaw:
    language: The reference is in another language, or a translation.
    shift: The reference is shifted in time.
    condensed: The reference condenses the speech.
    register: The reference is in another register than the speech.

board:
  ranking: Ranking
  systems: Systems
  reading: >-
    The mark is the measured value, and the bar and the small figures are its <a href="{interval}">{confidence}
    interval</a>. A rank is the range of places that the data allows. Two systems whose ranks overlap may still
    differ from each other: the comparison below says whether they do.
  not_ranked: There is no ranking, since what this track ranks by was not scored. Clinical facts need the language German or English.
  unranked: This track has no ranking and no accuracy figure. It counts red lines, the faults that make a transcript unfit to quote.
  empty: No system has been run on this corpus yet.
  other_rules: Another version of ScribeIndex scored these figures. They could not be scored again by this release's {current}.
  other_protocol: These figures were scored by protocol {earlier}, and could not be scored again by this release's {current}.
  all_once: Each system was run only once, so the spread between repeats is unknown.
  some_once: "Run only once:"
  versions: Protocol {protocol}, corpus version {corpus}, profile {profile}.
  data: "The data:"
filter:
  name: Name or maker
  reset: Show all
  shown: "{shown} of {all} shown"
  none: Nothing here matches the filter.
engine_kind: {title: Kind, open: open weights, service: service, closed: closed model, unknown: not stated}
engine:
  hosted: hosted by {host}
  title: Engine
  list: Every engine that was measured, with one page across all corpora. The kind says how it was used here.
  measured_on: Measured on
  within: Its figures compare only within one corpus.
  systems: "{n} systems"
  systems_one: 1 system
  earlier: from release {name}
  everywhere: "{name} on all corpora"
  kinds:
    open: Its weights can be downloaded and run on a clinic's own machines, as far as their licence allows.
    service: It was used as a hosted service, which receives the audio.
    closed: Its weights are not published, and it was not used as a hosted service.
  safety: "{name} makes {value} potentially severe errors per 1,000 words: rank {rank} of {n} in safety."
  also: "It also appears as: {titles}."
form: {title: Output form, verbatim: verbatim, edited: AI-edited}
path: {title: Signal path, upload: upload, live: live, unknown: not known}
category: {engine: Engine, post-processor: Post-processor, both: Engine with post-processor}
origin: {measured: measured here, imported: "imported, with the settings that its importer stated", submitted: "submitted, with the settings that its entrant stated"}
severe:
  count: Potentially severe errors
  affected: in {affected} of {n} outputs
  affected_one: in {affected} of 1 output
parts:
  title: Parts of the score
  about: Each <a href="{url}">part</a> runs from 0 to 100, and the small figure is what it rests on. Type or drag other weights to see the order change.
  order_holds: The order is the same under all {n} other weights that the protocol tries.
  order_changes: <strong>The order depends on the weights:</strong> it changes under {changed} of the {n} others that the protocol tries.
  content: Content
  severe: Safety
  rework: Rework
  completion: Completion
  from_content: F1 {value}
  from_severe: "{value} affected"
  from_rework: "{value} an hour"
  from_completion: "{value} done"
  weighted: Score with these weights
  reset: The protocol's weights
  part: Part
  rests_on: Rests on
  points: Points
  weight: Weight
  slider: "{part}, as a slider"
  formula: Score = ({terms}) / {sum}
  unusable: Each weight must be a number of 0 or more, and one must be above 0.
ranks:
  origin: {measured: run here, imported: imported, submitted: submitted}
  copy: "equals the references in {part} of {whole} outputs"
  copies: >-
    <strong>This run may be the references themselves.</strong> {part} of its {whole} outputs have exactly their words.
    Unless you know how it was made, its figures say nothing about an engine.
  pooled: "completed runs only: {value}"
  with_empty: "aborted runs as empty: {value}"
  aborted: >-
    An aborted run counts as an empty output in every place, rank and verdict, so holding an output back wins nothing.
    The figure over the completed runs alone stands below the one that ranks.
  as_empty: >-
    These figures leave out {n} aborted runs. The rank counts them as empty outputs. {measure} with them: {figure}.
  as_empty_one: >-
    These figures leave out one aborted run. The rank counts it as an empty output. {measure} with it: {figure}.
  floor: The part “{part}” is 0 for {n} systems, so the score no longer tells them apart there.
  floor_all: The part “{part}” is 0 for every system, so the score no longer tells them apart there.
  behind: "Behind it, {measure} runs from {low} to {high}."
  behind_same: "Behind it, {measure} is {low} for each."
  safety: Which is safest?
  lowest: "{names} share the lowest rate of potentially severe errors: {value} per 1,000 words."
  lowest_one: "{names} makes the fewest potentially severe errors: {value} per 1,000 words."
  safest_sure: It is safer than every other system here, with {confidence} confidence.
  safest_group: "The lead is not certain: {n} of the {all} systems could be the safest. The data rules out the others with {confidence} confidence."
  safest_open: The data cannot rule out any of the {all} systems as the safest.
  safest_alone: There is no other system to compare it with.
  safest_copies: "Caution: the outputs of {names} may be the references themselves."
  safest_useless: "Caution: {names} gets only {recall} of the facts right."
  own_safety: '{measure}: {figure}. That is <a href="{url}">rank {rank} of {n} in safety</a>.'
  better: "{measure}: {one} is better than {other}, by more than chance would explain."
  better_behind_zero: "{measure}: the two are level, but in the figures behind the parts at 0, {one} is better than {other} by more than chance would explain."
  unsure: "{measure}: the data does not show which of the two is better."
  more: If the gap is as large as measured, about {n} more recordings would show it.
  more_one: If the gap is as large as measured, about one more recording would show it.
  hinges: The undecided cases could close the gap, so a person must decide them first.
  level: Their figures are the same.
compare:
  title: Compare two systems
  first: First system
  second: Second system
  form_differs: "not comparable: the output forms differ"
  path_differs: "not comparable: the signal paths differ"
  no_script: Choosing two systems needs JavaScript. All figures stand on each system's page too.
scatter:
  title: Where the word error rate misleads
  about: Each dot is a system. If few wrong words meant few severe errors, the dots would lie on one rising line.
  up: Severe errors per output
  logarithmic: (logarithmic)
  misleads: >-
    The two rings: <strong>{one}</strong> has fewer word errors than <strong>{other}</strong> ({one_rate} against
    {other_rate}), but more severe errors per output ({one_severe} against {other_severe}). This is the clearest such
    pair, and a small gap may be chance.
  agrees: Here, both figures put the systems in much the same order.
strata:
  title: By group of recordings
  group: Group
  heat: The cells show {measure}. The stronger the shade, the worse the figure.
  caution: A small group tells little, and groups differ in more than their name.
words:
  title: Word errors
  smoke_test: Word errors, as a smoke test
  about: These figures weigh all words alike, and compare only within one <a href="{url}">output form</a>.
latency:
  title: Waiting time
  upload: From the start of the upload to the complete result.
  live: From the last word played to the last change of the text.
  about: The box holds the middle half of the outputs, and the line all of them. Times compare only within one signal path.
  "50": Median
  "90": 9 in 10 within
  "95": 19 in 20 within
  "100": Longest
  outputs: Outputs timed
  median_of: Median waiting time
  timed: "Outputs timed: {n}."
  lengths: Their audio lasts from {shortest} to {longest}, with a median of {median}.
gains:
  title: What post-processing gained
  about: Each post-processor beside the output that it edited.
  source: Edited the output of
  change: "Change: {measure}"
  verdict: Beyond chance?
  better: yes, better
  worse: yes, worse
  unsure: not shown
handover:
  title: By category
  about: The Sum/Avg row of sclite's table, in percent. Each system ranks within its category.
  speaker: Speaker
  cited: A cited figure.
  baseline: >-
    The baseline of CLEF eHealth 2015, task 1a, was Dragon Medical 11 with its nursing vocabulary, on 100 training
    documents with {words} words:
  not_ours: We do not have its data and did not measure it. It compares only with results on those documents.
red:
  about: A <a href="{url}">red line</a> is a fault that makes a transcript unfit to quote, however few words it touches.
  more: Where they fall, by group, and what was set aside
  by_system: By system
  checks: What was set aside, and further checks
  checks_about: >-
    Where independent engines agree against the reference, the reference is suspect, and none of them is charged. An
    output ratio far below 1 means dropped speech, and one far above 1 with much repetition means loops.
  suspected: Suspected errors of the references
  heard: What the engines agree on
  before: Found
  set_aside: Set aside
  after: Charged
  between_repeats: Difference between repeats
  single: a single run
  strips: Where they fall
  strips_about: Each strip is a recording from start to end. A full bar is a red line, and a thin one was set aside.
  strips_shown: Shown are the {most} of {n} recordings that have the most.
  clean: "Recordings without any: {n}."
red_line:
  invented_sentence: Invented sentence
  flipped_negation: Flipped negation
  loop: Loop
  inserted_content: Inserted content
  dropped_passage: Dropped passage
  language_drift: Language drift
set_aside:
  suspect_reference: "Set aside: independent engines agree here, so the reference is suspect."
  shared_error: "Set aside: independent engines make the same error here."

result:
  rank: Rank {rank} of {n}
  intervals: Small ranges are <a href="{url}">{confidence} intervals</a>.
  figures: All figures
  numerator: Counted
  denominator: Over
  raw: Raw counters
  length_estimated: The audio's length is not known, so rework estimates it from the words.
  worst_first: The worst first.
  shown: These are {most} of {n}.
classes:
  title: Errors by kind and class
  affected: "Outputs with at least one potentially severe error: {affected} of {n}."
  borderline: "Findings that a person decided or overruled: {decided}. Cases left undecided: {undecided}."
class: {severe: Potentially severe, relevant: Relevant, editorial: Editorial, undecided: Undecided, red: Red line, other: Other finding}
undecided:
  range: "undecided: {range}"
  if_wrong: "If it is wrong: {severity}."
  no_errors: <a href="{url}">Undecided cases</a> wait for a person, and count as neither right nor wrong.
  ranks: >-
    "Undecided" gives the range from all of a system's <a href="{url}">undecided cases</a> being wrong to all being
    right. The ranks cover it.
repeats: {title: Repeats, one: Repeat, numbered: "repeat {number}", spread: Spread}
aborted:
  title: Aborted runs
  none: None.
  missing: no output was delivered
  timeout: it took too long
  error: the service failed
measured:
  title: What was measured
  protocol: Protocol version
  corpus: Corpus version
  track: Track and language
  form: Output form
  path: Signal path
  sample: Sample size
  sample_size: "{recordings}; {completed} of {total} runs completed"
  repeats: Repeats
  single: a single run, so the spread between repeats is unknown
  engine: Engine
  origin: Origin
  category: Category
  settings: Settings
  versions: Versions
  further: Further configuration
  none: none stated
  signature: Signature

recording:
  title: Recording
  numbered: Recording {n}
  target: As it was meant
  transcript: As it was said
  output: As it was delivered
  all_systems: All systems' versions
  versions: Passage by passage, what was meant and what each system delivered. A system's name leads to its findings.
  spoken: Word errors against what was said
  spots: "Places to correct: {n}"
  at: at {time}
  json: This page as JSON
  meant: Meant
  delivered: Delivered
  play: Play from
  displaced: The output has this at another place than the reference.
  unplayable: This browser could not play the recording. Safari plays Ogg Opus from iOS 18.4 and macOS 15.4 on.
  download: Download the file
required:
  from_note: The required facts come from a clinician's note of the same visit, as the rules read it.
  from_list: The required facts are listed with the conversation.
  from_rules: The required facts are chosen from the conversation by rules, and no clinician has checked them.
  none: No fact is required of this note.
  short_notes: A note that says little makes few severe errors, so read them beside its recall.
  some_from_note: For {n} of the recordings, the required facts come from a clinician's note.
  some_from_list: For {n} of the recordings, the required facts are listed.
  some_from_rules: For {n} of the recordings, rules chose the required facts, and no clinician has checked them.
support:
  supported: supported
  contradicted: contradicted
  invented: invented
  undecided: undecided
  title: Support and coverage
  statements: Statements of the notes
  required: Required facts
  missing: missing or falsified
  about: >-
    <a href="{url}">Support</a> says whether what a note states was said in the visit. Coverage says whether the note holds
    what it must.
visit:
  note: The scribe's note
  conversation: The conversation
  clinicians_note: The clinician's note
  all_notes: All systems' notes
  how: Each <a href="{url}">statement</a> leads to the sentence that it comes from, and has the number of that turn.
  turn: turn {number}
  back: back to the note
  in_note: in the note
  errors: Errors in the note
  left_out: Left out
  source: Source
  noted: Note
experts:
  title: Beside the experts' ratings
  about: >-
    Experts counted the facts in the same notes. Their ratings exist only note by note, so both sides here are means over
    the notes for which our figure is defined. Everywhere else our figures are pooled, and long notes weigh more.
  by_experts: Experts
  by_rules: Our rules
  notes: "{n} notes"
  notes_one: 1 note
  correlation: >-
    Over {n} notes, our F1 and the experts' have a rank correlation (Spearman) of {value}, where 1 is the same order
    and 0 is no relation.
instruction:
  about: Every instruction that was spoken, and what became of it. Each leads to its recording, which shows what it cost.
  commands: Commands
  self_corrections: Self-corrections
  edits: Edit instructions
  done: Carried out
  undone: Not carried out
  written out: Written out
  both values: Both values stand
  skipped: No effect
  carried_out: Instructions carried out
  summary: "Carried out: {done} of {n}."
  shared_sites: Errors close together are one place to correct, whose time is counted once.
  said: Said
  outcome: Outcome
  cost: Cost
  at_spot: "{seconds}&nbsp;s at place&nbsp;{spot}"
  free: none
  no_own_cost: none of its own
work: {finding: finding, typing: typing, deleting: deleting, layout: layout, listening: listening, searching: searching}
edit: {substitution: Replaced word, deletion: Lost word, insertion: Added word}
findings:
  title: Every finding
  about: Each finding leads to its place in the recording. ×2 means that two repeats have it, and it counts twice.
  wording: Wrong words that change no fact are counted by recording, and marked there. The commonest stand among the <a href="{url}">frequent errors</a>.
  instructions: Instructions not carried out
errors:
  title: Frequent errors
  about: The most frequent word errors over all recordings and repeats, each with its places.
  share: "{share} of all word errors <a href=\"{url}\">sound like what was said</a>."
  drug_names: One drug name for another
  sound_alike_one: Words that sound alike
  sound_alike_several: Phrases that sound alike
  substitutions: Replaced words
  deletions: Lost words
  insertions: Added words
  said: Reference
  written: Output
  places: Places
  passages: "{n} passages"
type:
  medication: Medication
  allergy: Allergy
  negation: Negation
  side: Side
  person: Person
  value: Value
  opposite: Opposite
  time: Time
  uncertainty: Uncertainty
  term: Term
  lost: Lost fact
  invented: Invented fact
  discarded_value: Discarded value
  wording: Wording only
  command: Command
  deletion: Deletion
  self-correction: Self-correction
  change: Change
  addition: Addition
  move: Move
  drug_names: Drug names confused
  missed_term: Key term missed
  unspoken_term: Key term not said

# For a finding that has no message in each language, such as a red line or any of release 1.0. In plain words:
# by the feature and what happened to it, by its rule, or by its type.
how:
  changed: "{feature} was changed."
  lost: "{feature} was lost."
  added: "{feature} was added."
feature:
  polarity: A denial
  person: The person
  uncertain: A doubt
  side: The side
  site: The site
  quality: A description
  time: The time
  value: The value
  dose: The dose
  frequency: The frequency
  route: The route
  action: What is done
why:
  concept changed: The term was replaced.
  fact lost: The statement is missing.
  fact invented: Nothing in the reference supports this.
  opposite: The meaning was turned round.
  side: The sides were swapped.
  both values: The discarded value stands beside the final one.
  written out: The instruction was written down.
  skipped: The instruction shows no effect.
  drug_names: One drug stands for another.
  invented_sentence: Nobody said this sentence.
  flipped_negation: A statement was turned round.
  loop: The output repeats itself.
  inserted_content: Nobody said these words.
  dropped_passage: This passage is missing.
  language_drift: The output changes its language.

measure:
  score: Score
  runs.completion: Runs completed
  words.rate: Word errors (WER)
  characters.rate: Character errors (CER)
  formatted.rate: Errors with formatting
  recognition.rate: Recognition errors
  facts.f1: Facts right (F1)
  facts.precision: Statements that are right (precision)
  facts.recall: Facts kept (recall)
  severity.affected_share: Outputs with a severe error
  severity.per_1000_words: Severe errors per 1,000 words
  support.rate: Statements with support
  error_rates.terms.rate: Term errors
  error_rates.medication.rate: Medication errors
  error_rates.negation.rate: Negation errors
  error_rates.time.rate: Time errors
  error_rates.person.rate: Person errors
  instructions.commands.share: Commands carried out
  instructions.self_corrections.share: Self-corrections carried out
  instructions.edits.share: Edit instructions carried out
  rework.minutes_per_audio_hour: Rework per audio hour
  red_lines.per_hour: Red lines per audio hour
  red_lines.per_10000_words: Red lines per 10,000 words
  red_lines.output_ratio: Output ratio
  red_lines.repetition: Repetition
  sound_alike.share: Errors that sound alike
  speakers.rate: cpWER
  terms.recall: Key term recall
  terms.precision: Key term precision
deviation:
  words.rate: Deviation from the wording (WER)
  characters.rate: Deviation from the wording (CER)

term:
  more: "More: {page}"
  score:
    title: Score
    text: >-
      One number from 0 to 100, where more is better. It joins four parts: how many facts are right (content), how few
      outputs hold a severe error (safety), how little there is to correct (rework), and how often the service delivered
      at all (completion). Always read it together with the severe errors.
  rank:
    title: Rank
    text: >-
      The places that a system could hold, given the data. It ranks below all that are surely better and above all that
      are surely worse, and the small bar shows that range within the field. Two systems whose ranks overlap may still
      differ from each other. A system that failed badly on a few recordings gets a wide rank, since the data cannot
      tell how often that happens.
  first_in:
    title: Safest in resamples
    text: >-
      How often a system has the fewest potentially severe errors when the recordings are drawn anew at random, with
      replacement. It shows how much a lead depends on a few recordings. It is no test: only the rank says what is sure.
  interval:
    title: Interval
    text: >-
      Other recordings of the same kind would give a somewhat different figure. The {confidence} interval is the range
      in which it would most likely lie over very many of them. A wide one means that there is little data.
  severity:
    title: Potentially severe errors
    text: >-
      Errors that could harm a patient if nobody noticed them, such as a wrong dose, a lost "no" or the wrong side. They
      are <em>potentially</em> severe: rules class them, and no harm was observed. Other errors in a fact are
      <em>relevant</em>, and wrong words that change no fact are <em>editorial</em>. Counts cover all repeats.
      Their rate is per 1,000 words of the reference.
  facts:
    title: Clinical facts
    text: >-
      A fact is one statement, such as "no fever" or "ramipril 5 mg in the morning", and it is right only if every
      detail is. <em>Recall</em> is the share of the dictated facts that the output keeps. <em>Precision</em> is the
      share of its statements that are right. <em>F1</em> joins the two: at 90&nbsp;%, about one fact in ten is wrong,
      missing or invented.
  undecided:
    title: Undecided cases
    text: >-
      An AI-edited output says something in other words, and the rules can show neither that it means the same nor
      that it differs. Such a case is no error until a person decides it. Meanwhile F1 and the score carry a range,
      from all these cases being wrong to all being right. It is no interval: more recordings would not narrow it.
  support:
    title: Support in the conversation
    text: >-
      Each statement of a scribe's note is <em>supported</em> by something that was said, <em>contradicted</em> by it,
      <em>invented</em> where nothing was said of it, or <em>undecided</em> where the rules cannot tell. Precision rests
      on this. What a note leaves out lowers its recall.
  error_rates:
    title: Errors by kind
    text: >-
      Of all medications in the reference, the share that is wrong or missing in the output; and the same for terms,
      denials, times and persons.
  rework:
    title: Rework
    text: >-
      An estimate of the minutes that it takes to correct one hour of dictation, with the same times for every system.
      Nobody was timed, and the read-through that every dictation needs is not included.
  instructions:
    title: Spoken instructions
    text: >-
      Commands such as "new paragraph", self-corrections such as "5 mg, sorry, 10 mg", and edit instructions such as
      "add penicillin to the allergies". One is carried out if the output shows its effect, and not its words.
  runs:
    title: Runs completed
    text: How often the service delivered a text. A run that failed or took too long counts here, and in no pooled figure. From protocol 1.1 on, ranks count it as an empty output.
  words:
    title: Word errors (WER)
    text: >-
      Words replaced, lost or added, per 100 words said. It is the usual measure of speech recognition, but it weighs a
      lost "not" like a lost "the". For an AI-edited output it shows only how far the wording was changed.
  characters:
    title: Character errors (CER)
    text: The same as the word errors, letter by letter. A slightly misspelt word counts less here.
  formatted:
    title: Errors with formatting
    text: Word errors against the finished document, with capitals, punctuation and line breaks counting too.
  recognition:
    title: Recognition errors
    text: Word errors without the rewordings that an AI editor may make. For a verbatim output they are the same as the WER.
  speakers:
    title: Word errors by speaker (cpWER)
    text: >-
      The WER when each speaker's words are compared on their own, so that a word given to another speaker counts too.
      It is given only for outputs that name their speakers.
  terms:
    title: Key terms
    text: >-
      Only where a list of terms was given. Recall is how many of the listed terms that were said stand in the output,
      and precision is how many of those in the output were said.
  sound_alike:
    title: Errors that sound alike
    text: >-
      The share of word errors in which the output sounds like what was said, such as "dialyses" for "dialysis". A
      vocabulary may mend these, and a reader easily overlooks them.
  red_lines:
    title: Red lines
    text: >-
      Six faults that make a transcript unfit to quote: an invented sentence, a flipped negation, a loop, inserted
      content, a dropped passage, and drift into another language. One that independent engines share is set aside. The
      <em>output ratio</em> is the words delivered over the words said, and <em>repetition</em> the share of words that
      repeat a phrase just before them. "Not checked" means that we lack the data for this language.
  latency:
    title: Waiting time and signal path
    text: >-
      How long it takes until the text is complete. A service either gets the recording as an <em>upload</em>, or hears
      it <em>live</em> and can work while it listens. So times compare only within one of these signal paths.
  form:
    title: Output form
    text: >-
      A <em>verbatim</em> output keeps the speaker's words, and an <em>AI-edited</em> one may smooth and reorder them.
      Facts and severe errors compare across both forms. Word errors do not.
  sys:
    title: The sclite table
    text: >-
      The table of NIST's scoring program: documents (#&nbsp;Snt) and words (#&nbsp;Wrd), then in percent the words that
      are correct (Corr), replaced (Sub), lost (Del) and added (Ins), all errors (Err), and the documents with any error
      (S.Err). A star marks a count, where there is no word to divide by.
  plugins:
    title: Further figures
    text: A plugin has added these. Each system's page gives the plugin's own description.
