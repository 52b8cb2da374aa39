# What each spoken command puts into the document. A space marks the side on which it stands apart from a word.
commands:
  ". ": period, full stop, stop
  ", ": comma
  ": ": colon
  "; ": semicolon, semi colon
  "? ": question mark
  "! ": exclamation mark, exclamation point
  " (": open bracket, open brackets, open parenthesis, open parentheses, open paren, left parenthesis
  ") ": close bracket, close brackets, close parenthesis, close parentheses, close paren, right parenthesis
  " “": open quote, open quotes, begin quote, quote
  "” ": close quote, close quotes, end quote, unquote
  "-": hyphen
  " – ": dash
  "/": slash, forward slash
  "\n": new line, newline, next line, line break
  "\n\n": new paragraph, next paragraph, paragraph, new section
  "\n- ": bullet, bullet point, new bullet, next bullet, new bullet point, next item
