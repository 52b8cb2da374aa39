# It takes what the source's own leaderboard does: 55 of the 57 consultations, and not the one multi-speaker engine.
format: 1
source:
  repository: https://github.com/Omi-Health/medical-STT-eval
  commit: c0e6c11528ec150f5ff98627f8e86c2d6e731c33
  licence: CC BY 4.0 for the consultations, and MIT for the engines' outputs and the plain references.
  licence_files: [LICENSE]

corpus:
  title: PriMock57 consultations
  version: c0e6c115
  track: consultation
  language: en
  description: Acted English consultations between a doctor and a patient. The source leaves out two of the 57.
  limits: >-
    The consultations are acted, and in English only. Omi Health ran each engine once, at different dates and with
    settings that we do not know. The references hold slips of their own, which count against every engine.
  credit: >-
    Consultations: PriMock57, Papadopoulos Korfiatis et al. 2022, CC BY 4.0. Engine outputs and plain references: Omi
    Health, medical-STT-eval, MIT licence.
  translations:
    de:
      title: PriMock57-Gespräche
      description: Gespielte englische Gespräche zwischen Arzt und Patient. Die Quelle lässt zwei der 57 aus.
      limits: >-
        Die Gespräche sind gespielt und nur auf Englisch. Omi Health ließ jedes System einmal laufen, zu verschiedenen
        Zeiten und mit Einstellungen, die wir nicht kennen. Die Referenzen haben eigene Fehler, die jedem System
        angerechnet werden.
      credit: >-
        Gespräche: PriMock57, Papadopoulos Korfiatis et al. 2022, CC BY 4.0. Ausgaben und Referenztexte: Omi Health,
        medical-STT-eval, MIT-Lizenz.

recordings: [
  day1_consultation01, day1_consultation02, day1_consultation03, day1_consultation04, day1_consultation05,
  day1_consultation06, day1_consultation08, day1_consultation09, day1_consultation10, day1_consultation11,
  day1_consultation12, day1_consultation13, day1_consultation14, day1_consultation15, day2_consultation01,
  day2_consultation02, day2_consultation03, day2_consultation04, day2_consultation05, day2_consultation06,
  day2_consultation07, day2_consultation08, day2_consultation09, day2_consultation10, day3_consultation01,
  day3_consultation02, day3_consultation04, day3_consultation05, day3_consultation06, day3_consultation07,
  day3_consultation08, day3_consultation09, day3_consultation10, day4_consultation01, day4_consultation02,
  day4_consultation03, day4_consultation04, day4_consultation05, day4_consultation06, day4_consultation07,
  day4_consultation08, day4_consultation09, day4_consultation10, day5_consultation01, day5_consultation02,
  day5_consultation03, day5_consultation04, day5_consultation05, day5_consultation06, day5_consultation07,
  day5_consultation08, day5_consultation09, day5_consultation10, day5_consultation11, day5_consultation12,
]

references:
  files: data/cleaned_transcripts/{id}_pure_text.txt
  sha256: ec99fda1c4b5fc646ea1cbd924c9d2f07247f0d4b54d973a3a894386f4610af5

runs:
  apple-speechanalyzer:
    files: results/transcripts/apple-speechanalyzer/{id}_conversation_transcript.txt
    sha256: 2d82d1b5da60cfd82d156ff2d589939bc3e784f6e5c28236aee7a86d5883daf3
  assemblyai-universal-3-pro-medical:
    files: results/transcripts/assemblyai-universal-3-pro-medical/{id}_conversation_transcript.txt
    sha256: ca7bcf9e0ea5f11060dc720c89a8fd55b1462f1bed0b8a47fa88bb46efcc7fb1
  azure-foundry-phi4:
    files: results/transcripts/azure-foundry-phi4/{id}_conversation_transcript.txt
    sha256: 83d1b5d89a892d97c6336ab9383104e1863856896e0e6043d1b08563e99c2a64
  canary-1b-v2:
    files: results/transcripts/canary-1b-v2/{id}_conversation_transcript.txt
    sha256: 3f5875d92453648415bbf39a051c8494da6c0cdb54576fa0fa366728bc7ed666
  canary_1b_flash_lcs:
    files: results/transcripts/canary_1b_flash_lcs/{id}_conversation_transcript.txt
    sha256: 5afee1d070037693277432bde562352e54c2e55b4b8e7eb189a95c15a86d863d
  cohere-transcribe-03-2026:
    files: results/transcripts/cohere-transcribe-03-2026/{id}_conversation_transcript.txt
    sha256: 04d56c63c079537beac54eb77aa399b5dd39e943474fb303210477a6b578be2d
  deepgram-nova-3-medical:
    files: results/transcripts/deepgram-nova-3-medical/{id}_conversation_transcript.txt
    sha256: 57809d6593315d1ba0aeb786f45c510cf7ba0176b8520d84636ac27fdcb8de50
  elevenlabs-scribe_v1:
    files: results/transcripts/elevenlabs-scribe_v1/{id}_conversation_transcript.txt
    sha256: f8ac48e53437b8d74a7416f1fea4ebf921a1d38b5a6aeb238724a7ce58a3c966
  elevenlabs-scribe_v2:
    files: results/transcripts/elevenlabs-scribe_v2/{id}_conversation_transcript.txt
    sha256: 228940498c73d4da3bdee2235f629377d79c7bc97b4687e414fa4dfaadbe43bf
  gemma-4-e2b-it:
    files: results/transcripts/gemma-4-e2b-it/{id}_conversation_transcript.txt
    sha256: 6465c24a16c6bd95e09ec5fc4062442967ed5077baa627412db993aead8c9b48
  gemma-4-e4b-it:
    files: results/transcripts/gemma-4-e4b-it/{id}_conversation_transcript.txt
    sha256: 7abbaeea8e297f5059acc155cc6e6d986e458cbc7d352262be13d4c3da8fc7b6
  glm-asr-nano-2512:
    files: results/transcripts/glm-asr-nano-2512/{id}_conversation_transcript.txt
    sha256: 82151ba3aef1127e81b85351ddf274109a140102ad711f325ebd9e08a40e2c7b
  google-gemini-2.5-flash:
    files: results/transcripts/google-gemini-2.5-flash/{id}_conversation_transcript.txt
    sha256: 037ce8f88cf1346474e3d36107dea833df15186b194029d40a84adecd6d02d18
  google-gemini-2.5-pro:
    files: results/transcripts/google-gemini-2.5-pro/{id}_conversation_transcript.txt
    sha256: 2f1edecd2e9914a60d25c28d23c25417eaa3965f48f077d6b9954d2750be56ee
  google-gemini-3-flash-preview:
    files: results/transcripts/google-gemini-3-flash-preview/{id}_conversation_transcript.txt
    sha256: 5645b6b13ae9b43513e8a3a727e5abecacaa78a05944f4719947c738778e7194
  google-gemini-3-pro-preview:
    files: results/transcripts/google-gemini-3-pro-preview/{id}_conversation_transcript.txt
    sha256: 965650b1c90cfdd5b3f6c83235a97e73ff94e28b47d40463cd2dcdbf5f607546
  google-medasr:
    files: results/transcripts/google-medasr/{id}_conversation_transcript.txt
    sha256: 19f3e807bc006f6294c30949b9556dba14e3d3afe4801d35482884cf6b4f1008
  granite-speech-3.3-2b:
    files: results/transcripts/granite-speech-3.3-2b/{id}_conversation_transcript.txt
    sha256: ba81da8cfb87d1d6ae50dd33490ac5eef24b23a370827a4ce392bf2a53315d2c
  groq-whisper-large-v3:
    files: results/transcripts/groq-whisper-large-v3/{id}_conversation_transcript.txt
    sha256: 47ec6fb3a44c275d745af05b57bc3c3e4c8ff3a0fac77b556dc5e82a61b81a8c
  groq-whisper-large-v3-turbo:
    files: results/transcripts/groq-whisper-large-v3-turbo/{id}_conversation_transcript.txt
    sha256: 05b44fe3e76081adc0cbcda8e2abdabd9b5db807179ab247cabd18bb79297002
  kyutai-stt-pytorch-stt-1b-en_fr:
    files: results/transcripts/kyutai-stt-pytorch-stt-1b-en_fr/{id}_conversation_transcript.txt
    sha256: 415f3203713b0e8a0b885a48a99a4eb0a95856264d1b591237f6d0786466b40b
  kyutai-stt-pytorch-stt-2.6b-en:
    files: results/transcripts/kyutai-stt-pytorch-stt-2.6b-en/{id}_conversation_transcript.txt
    sha256: f94b8d5ff10b309799e9f46c1a96024bbe8227298d07bc8093dbf7dbf2b3a00a
  mai-transcribe-1:
    files: results/transcripts/mai-transcribe-1/{id}_conversation_transcript.txt
    sha256: 0f8bd08658bbf9987f1adb6ee34394d83250c20a1c7fd40c76a1e3a0b34bbcd6
  mlx-community_whisper-large-v3-turbo:
    files: results/transcripts/mlx-community_whisper-large-v3-turbo/{id}_conversation_transcript.txt
    sha256: 12776a7911c7d7d882b7fea3897007de6327599b8769cd397802c4c9e4b1168e
  mms-1b-all:
    files: results/transcripts/mms-1b-all/{id}_conversation_transcript.txt
    sha256: 66d127eb9241288ed2a84a40324bde6979b1a44aaa2996de96d6164317361517
  nemotron-speech-streaming-0.6b:
    files: results/transcripts/nemotron-speech-streaming-0.6b/{id}_conversation_transcript.txt
    sha256: e6aa927589a4641a7c6437f07a24868ebbcbe653c9c590ae279372258f322574
  nvidia_canary-qwen-2.5b:
    files: results/transcripts/nvidia_canary-qwen-2.5b/{id}_conversation_transcript.txt
    sha256: 5b2391739706e8aed25498b79d5ee6c98c2ec69faac9404bac898d99b066e478
  openai-gpt-4o-mini-transcribe:
    files: results/transcripts/openai-gpt-4o-mini-transcribe/{id}_conversation_transcript.txt
    sha256: 61641a7827dc291cb649193ed3e7b7e59e0f874cea2a148af1ff3fb9905cc004
  openai-gpt-4o-mini-transcribe-2025-12-15:
    files: results/transcripts/openai-gpt-4o-mini-transcribe-2025-12-15/{id}_conversation_transcript.txt
    sha256: 9900eb504d0dc860f2d737ff4066d9179dd5afefc76c66c7865648d77138284e
  openai-gpt-4o-transcribe:
    files: results/transcripts/openai-gpt-4o-transcribe/{id}_conversation_transcript.txt
    sha256: fee08e36ff245807092a291f5d4d6110bcf385ee021698c8d4c4cac4f388b9e3
  openai-whisper-1:
    files: results/transcripts/openai-whisper-1/{id}_conversation_transcript.txt
    sha256: 43c16939b415b358026033287be03a62560fea149d270f3c233b5f7ca5239a3b
  parakeet-parakeet-tdt-0.6b-v2:
    files: results/transcripts/parakeet-parakeet-tdt-0.6b-v2/{id}_conversation_transcript.txt
    sha256: 5ccf0f709dbb5c4c5ae707a8309a9697c44dfa1c2830d38575f2d17e7430e194
  parakeet-parakeet-tdt-0.6b-v3:
    files: results/transcripts/parakeet-parakeet-tdt-0.6b-v3/{id}_conversation_transcript.txt
    sha256: cb571ee08ed9848f2b5ae740d81436e0e2b741ed5730ee707ba3d16fa1e48e32
  parakeet-tdt-1.1b:
    files: results/transcripts/parakeet-tdt-1.1b/{id}_conversation_transcript.txt
    sha256: 438e3b9db21ca217fe9c770d66badf2b707cf38399cc8f69fe13fb7f5d1ec5a7
  qwen3-asr-0.6b:
    files: results/transcripts/qwen3-asr-0.6b/{id}_conversation_transcript.txt
    sha256: 0622961c23dba82d6d2249d422ab893fba1c1ebea335d2676facdf6f76eeb7b0
  qwen3-asr-1.7b:
    files: results/transcripts/qwen3-asr-1.7b/{id}_conversation_transcript.txt
    sha256: 2cf87ea21fbcb6baee05d225093e932478b0db02d893f3cccb448807d4123a0f
  soniox-stt-async-v4:
    files: results/transcripts/soniox-stt-async-v4/{id}_conversation_transcript.txt
    sha256: edecbabcd9ae1bf96fa6f4a9ab30678667256440c8ff82b04f6896c87eed2586
  vibevoice-asr-9b:
    files: results/transcripts/vibevoice-asr-9b/{id}_conversation_transcript.txt
    sha256: 3f85413f1a12deb62d687ef7a906454e9c7fa63bdc8179e378eb9907f5d937cf
  voxtral-mini-4b-realtime:
    files: results/transcripts/voxtral-mini-4b-realtime/{id}_conversation_transcript.txt
    sha256: dc8dc3ad0edd904f8172fe780e3bb64b00413c8572b5d56613e28d1de41b5ef6
  voxtral-mini-transcribe-v1-chat:
    files: results/transcripts/voxtral-mini-transcribe-v1-chat/{id}_conversation_transcript.txt
    sha256: 4deea03cb7110c416552914f6954c7b981b2b99b4d669c085435bfb890562bd0
  voxtral-mini-transcribe-v2:
    files: results/transcripts/voxtral-mini-transcribe-v2/{id}_conversation_transcript.txt
    sha256: 59da256cc2bcfd5fc5636e44675fd338b4dc750577b87a0ba071bdb99fcc9ad2
  whisperkit-large-v3-v20240930_turbo:
    files: results/transcripts/whisperkit-large-v3-v20240930_turbo/{id}_conversation_transcript.txt
    sha256: 596f75a0c5a8db962c2a3f4f5e74b6044b3dc44aa24996d92286d277f3dfd869
