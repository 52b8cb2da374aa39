name: German
locale: de-DE
