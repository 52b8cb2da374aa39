language: de
script: |
  Beim Hausbesuch Ödeme an beiden Knöcheln. Gewicht 78,5 kg, Zunahme seit drei Tagen. Keine Brustschmerzen. {delete:
  Tabletten wurden genommen. | streich das} Torasemid 10 mg hat er gestern nicht genommen. {command: neue Zeile}
  Ramipril 5 mg 1-0-0 für die Woche gerichtet. Die Ehefrau ist erkältet.
