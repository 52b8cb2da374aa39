name: Norwegian
