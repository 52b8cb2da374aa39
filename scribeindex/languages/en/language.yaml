name: English
locale: en-US
