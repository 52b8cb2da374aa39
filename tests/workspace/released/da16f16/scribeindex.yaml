format: 1
# The last release is the current one. Without a list of 'corpora', a release holds every corpus under data/.
releases:
  - name: "1.0"
    protocol: protocol.yaml
