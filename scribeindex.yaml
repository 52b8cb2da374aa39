format: 1
# The last release is the current one.
releases:
  - name: "1.0"
    protocol: scribeindex/corpus/protocols/1.0.yaml
