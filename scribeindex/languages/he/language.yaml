name: Hebrew
