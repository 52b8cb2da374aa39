name: Swedish
