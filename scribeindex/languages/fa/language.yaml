name: Persian
