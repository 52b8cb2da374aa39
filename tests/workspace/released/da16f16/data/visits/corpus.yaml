format: 1
title: visits
version: '1'
track: medical-dictation
language: de
description: ''
limits: ''
credit: ''
publish:
  text: false
  audio: false
  ids: false
recordings:
  - id: visit-1
  - id: visit-2
  - id: visit-3
