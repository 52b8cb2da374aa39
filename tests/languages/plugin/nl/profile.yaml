units:
  mg: milligram
numbers:
  decimal_mark: ","
  point: komma
  range: tot
  per: per
  cardinal: nul|één|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf|twintig|dertig|veertig
dates:
  months: januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december
