name: Norwegian Nynorsk
