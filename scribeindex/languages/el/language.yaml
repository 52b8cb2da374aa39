name: Greek
