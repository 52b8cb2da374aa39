format: 1
title: talks
version: '1'
track: interview
language: en
description: ''
limits: ''
credit: ''
publish:
  text: false
  audio: false
  ids: false
recordings:
  - id: bees
