language: en
script: |
  Bed twelve, type 1 diabetes. She was sweaty and shaky before lunch, with a blood glucose of 3.1 mmol/l. I gave 15 g
  of glucose by mouth, and it came up to 6.4. She did not lose consciousness. {command: new line} Tonight's insulin
  glargine is reduced to {correction: 18 | I mean | 16} units. Please check her glucose again at bedtime.
