format: 1
title: ward
version: '1'
track: medical-dictation
language: de
description: ''
limits: A test fixture.
credit: ''
publish:
  text: true
  audio: false
  ids: false
recordings:
  - id: a
  - id: b
