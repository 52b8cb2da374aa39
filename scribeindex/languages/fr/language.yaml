name: French
