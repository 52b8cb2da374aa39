name: Dutch
