name: Catalan
