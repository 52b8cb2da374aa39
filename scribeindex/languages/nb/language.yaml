name: Norwegian Bokmål
