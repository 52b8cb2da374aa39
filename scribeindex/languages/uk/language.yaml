name: Ukrainian
