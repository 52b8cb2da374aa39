format: 1
source:
  repository: https://github.com/revdotcom/speech-datasets
  commit: 2f1a8f00bc2bd72e57a459c7ac8dae4041e3e078
  licence: CC BY-SA 4.0. Pages that quote these texts must be shared under the same licence.
  licence_files: [earnings21/LICENSE.md]

corpus:
  title: Earnings-21 healthcare calls
  version: 2f1a8f00
  track: interview
  language: en
  description: Five English earnings calls of healthcare companies, each with several speakers.
  limits: >-
    These are five business calls in English, not clinical speech. The outputs are those that the data set of 2021 came
    with, so they say little of the engines today. Rev made the references, and two of the seven engines are its own.
  credit: Earnings-21, Del Rio et al. 2021, Rev.com, CC BY-SA 4.0. Pages that quote it are under the same licence.
  translations:
    de:
      title: Earnings-21-Konferenzen
      description: Fünf englische Telefonkonferenzen zu Geschäftszahlen aus der Gesundheitsbranche, mit mehreren Sprechern.
      limits: >-
        Das sind fünf Geschäftskonferenzen auf Englisch, keine klinische Sprache. Die Ausgaben gehören zum Datensatz von
        2021 und sagen wenig über die heutigen Systeme. Die Referenzen und zwei der sieben Systeme stammen von Rev.
      credit: Earnings-21, Del Rio et al. 2021, Rev.com, CC BY-SA 4.0. Seiten, die daraus zitieren, stehen unter derselben Lizenz.

recordings: [
  "4366429", "4366522", "4367318", "4367535", "4375653",
]

references:
  files: earnings21/transcripts/nlp_references/{id}.nlp
  sha256: bb582fdb686c9d55d3704c381a451fbd6cb0c2d20a0dc1cb921e93cc1e3ed094

runs:
  amazon:
    files: earnings21/output/amazon/{id}.nlp
    sha256: e72c6899d3b7005d4c90b82ea5f0b4e2fa1064ed15ed9ca80c63faeb98348ffd
  google:
    files: earnings21/output/google/{id}.nlp
    sha256: 8c87edb4410b4130b892805c8b7a07a11349ac97e518203dafa9b096a8e336cd
  kaldi-librispeech:
    files: earnings21/output/kaldi_org/librispeech/nlp/{id}.nlp
    sha256: 5987683802f61a326b733e095f2d635be80f856a2a8f0207b3ede4037d9cc82b
  microsoft:
    files: earnings21/output/microsoft/{id}.nlp
    sha256: ad3443678dc1fffb56eb0cdf87c76b482437feb51ee7cf27efd9c5ea1799230d
  rev-espnet:
    files: earnings21/output/rev/espnet/nlp/{id}.nlp
    sha256: 8c078162c04e33a3e9282806e4d34b08349d7d333ab446488a08a9ec7b2e4fc2
  rev-kaldi:
    files: earnings21/output/rev/kaldi/nlp/{id}.nlp
    sha256: b6658d140dbcc6225cf64523d8735cd2278cd41faec1f5944451b07e3752211d
  speechmatics:
    files: earnings21/output/speechmatics/{id}.nlp
    sha256: 4e6ad15d507de73efe2eb61b477308cd30b7b695fe022da552bc5457879eab5e
