name: Danish
