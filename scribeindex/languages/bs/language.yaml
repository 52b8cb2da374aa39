name: Bosnian
