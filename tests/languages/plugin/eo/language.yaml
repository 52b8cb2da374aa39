name: Esperanto
