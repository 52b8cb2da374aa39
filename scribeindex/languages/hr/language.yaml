name: Croatian
