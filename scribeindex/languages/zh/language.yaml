name: Chinese
simplify_han: true
